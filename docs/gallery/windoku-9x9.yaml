genre: sudoku
title: Upstairs, downstairs
rules: [dutch-flatmates]
grid: |
  . . . 2 . . 9 . 1
  . . 7 . 6 1 . . .
  . . . . 9 . 4 . 7
  1 . 5 . 4 . . . .
  . . . 1 3 7 . . .
  . . . . 8 . 1 . 4
  3 . 8 . 2 . . . .
  . . . 9 1 . 7 . .
  9 . 6 . . 4 . . .
extra-regions:
  - {rule: extra-region, cells: r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4}
  - {rule: extra-region, cells: r2c6 r2c7 r2c8 r3c6 r3c7 r3c8 r4c6 r4c7 r4c8}
  - {rule: extra-region, cells: r6c2 r6c3 r6c4 r7c2 r7c3 r7c4 r8c2 r8c3 r8c4}
  - {rule: extra-region, cells: r6c6 r6c7 r6c8 r7c6 r7c7 r7c8 r8c6 r8c7 r8c8}
solution: |
  6 5 4 2 7 3 9 8 1
  8 9 7 4 6 1 3 2 5
  2 3 1 8 9 5 4 6 7
  1 2 5 6 4 9 8 7 3
  4 8 9 1 3 7 6 5 2
  7 6 3 5 8 2 1 9 4
  3 1 8 7 2 6 5 4 9
  5 4 2 9 1 8 7 3 6
  9 7 6 3 5 4 2 1 8
