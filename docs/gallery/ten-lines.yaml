genre: sudoku
title: Daisy Chains
grid: |
  . . . . . . . . .
  . . . . . 5 4 . .
  . . . . . . . . .
  . . . . 4 . 2 . .
  1 . . . . . . . .
  . . . . . . . 6 .
  . 7 . . . . . . .
  . . . . . . 9 . .
  . . . . . . . . .
lines:
  - {rule: same-difference, cells: r1c3 r1c2 r2c2 r2c3}
  - {rule: same-difference, cells: r3c5 r4c5 r5c4 r6c4}
  - {rule: same-difference, cells: r4c6 r5c6 r6c5 r7c5}
  - {rule: same-difference, cells: r8c7 r8c8 r9c8 r9c7}
  - {rule: sum-line, cells: r2c4 r1c5 r2c6 r1c7 r2c8}
  - {rule: sum-line, cells: r4c2 r5c2 r5c3 r6c3 r6c2 r5c1}
  - {rule: sum-line, cells: r5c9 r4c8 r4c7 r5c7 r5c8 r6c8}
  - {rule: sum-line, cells: r8c2 r9c3 r8c4 r9c5 r8c6}
solution: |
  8 5 7 1 2 4 3 9 6
  9 3 1 8 6 5 4 2 7
  4 6 2 7 3 9 1 5 8
  7 8 3 9 4 6 2 1 5
  1 2 6 3 5 7 8 4 9
  5 9 4 2 8 1 7 6 3
  6 7 8 4 9 2 5 3 1
  2 1 5 6 7 3 9 8 4
  3 4 9 5 1 8 6 7 2
