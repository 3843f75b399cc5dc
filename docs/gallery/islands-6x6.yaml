genre: sudoku
title: Islands
grid: |
  . 6 . . . .
  . 3 . . . 1
  . . . . . .
  . 2 . . 3 .
  . . . . . 5
  . . . . . .
cages:
  - {rule: connected-cage, value: 56, cells: r1c1 r1c2 r1c3}
  - {rule: connected-cage, value: 6, cells: r1c4 r2c3 r2c4}
  - {rule: connected-cage, value: 246, cells: r4c1 r4c2 r5c1 r5c2}
arrows:
  - {rule: variety-arrow, cells: r2c2 r3c2 r4c2 r5c2 r5c3}
  - {rule: variety-arrow, cells: r5c5 r4c5 r3c5 r2c5 r2c4}
solution: |
  1 6 5 4 2 3
  2 3 4 6 5 1
  3 5 6 2 1 4
  4 2 1 5 3 6
  6 1 2 3 4 5
  5 4 3 1 6 2
