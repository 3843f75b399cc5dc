genre: sudoku
title: More or less
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . 6 .
cages:
  - {rule: bounded-cage, value: <7, cells: r1c1 r2c1 r3c1}
  - {rule: bounded-cage, value: '>14', cells: r1c5 r1c6 r2c6}
  - {rule: bounded-cage, value: '>6', cells: r3c3 r3c4}
  - {rule: bounded-cage, value: '>9', cells: r4c3 r4c4}
  - {rule: bounded-cage, value: <7, cells: r4c6 r5c6 r6c6}
  - {rule: bounded-cage, value: '>14', cells: r5c1 r6c1 r6c2}
circles:
  - {rule: odd-in-box, cells: r2c1}
  - {rule: odd-in-box, cells: r3c1}
  - {rule: odd-in-box, cells: r3c3}
  - {rule: odd-in-box, cells: r6c6}
solution: |
  3 2 4 1 5 6
  1 6 5 3 2 4
  2 4 1 6 3 5
  5 3 6 4 1 2
  6 1 2 5 4 3
  4 5 3 2 6 1
