genre: sudoku
title: Peas in a Pod
grid: |
  . . . 6 . .
  . . . . . .
  . 4 . . . .
  . . . . . .
  . . . . . .
  4 . . . . .
arrows:
  - {rule: value-indexing, cells: r2c4 r2c3 r3c3 r3c4 r3c5}
  - {rule: value-indexing, cells: r5c5 r6c5 r6c4 r6c3 r5c3}
pea-lines:
  - {rule: split-peas, cells: r1c1 r2c1 r3c1 r3c2 r2c2}
  - {rule: split-peas, cells: r1c4 r2c5 r3c6 r4c6 r5c6}
solution: |
  1 5 4 6 3 2
  6 2 3 1 5 4
  2 4 5 3 1 6
  3 6 1 2 4 5
  5 3 2 4 6 1
  4 1 6 5 2 3
