genre: sudoku
title: Good company
grid: |
  . . . 4 . .
  . . . . . .
  6 . . . . .
  . . 3 . . .
  . . . . . .
  . . . . . .
friendly-cells: [r1c6, r2c2, r2c5, r5c2, r5c5, r6c1]
lines:
  - {rule: same-parity, cells: r2c3 r3c4 r4c5}
  - {rule: same-parity, cells: r3c1 r4c1 r4c2}
  - {rule: same-parity, cells: r3c2 r4c3 r5c4}
  - {rule: same-parity, cells: r3c5 r3c6 r4c6}
solution: |
  5 3 6 4 2 1
  4 2 1 6 5 3
  6 1 5 3 4 2
  2 4 3 5 1 6
  3 5 2 1 6 4
  1 6 4 2 3 5
