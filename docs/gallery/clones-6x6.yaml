genre: sudoku
title: Twins
rules: [disjoint-groups]
grid: |
  . . . 4 5 .
  . . . . 3 .
  . . . . . .
  . . . 2 1 3
  . . . 5 . .
  . . . . . .
clones:
  - {rule: clone, from: r5c5 r5c6 r6c6, cells: r1c1 r1c2 r2c2}
solution: |
  2 1 3 4 5 6
  6 4 5 1 3 2
  1 3 2 6 4 5
  4 5 6 2 1 3
  3 6 4 5 2 1
  5 2 1 3 6 4
