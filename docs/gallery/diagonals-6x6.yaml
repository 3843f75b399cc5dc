genre: sudoku
title: Crossed Paths
rules: [rising-diagonal, falling-diagonal]
grid: |
  . . . . . .
  3 . . . . .
  . 1 . . . .
  . . . . . .
  . . . . . .
  . 2 6 . . .
odd:
  - {rule: odd, cells: r2c3}
  - {rule: odd, cells: r4c4}
  - {rule: odd, cells: r5c6}
even:
  - {rule: even, cells: r1c2}
  - {rule: even, cells: r1c6}
  - {rule: even, cells: r3c5}
solution: |
  5 4 2 3 1 6
  3 6 1 4 5 2
  6 1 3 2 4 5
  2 5 4 1 6 3
  4 3 5 6 2 1
  1 2 6 5 3 4
