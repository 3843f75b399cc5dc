genre: sudoku
title: Double Dutch
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . 7 5 . . . . . .
  . 1 . . . . . . 5
  . . 8 . . . . 1 .
  . . . . . . . . .
  . . . . . . . . .
  7 . 4 . . 6 . . .
  . . . . . 9 . . .
lines:
  - {rule: dutch-whispers, cells: r1c4 r2c5 r3c6 r4c7 r5c8}
  - {rule: dutch-whispers, cells: r2c6 r3c7 r4c8 r4c9 r3c9 r2c9 r2c8}
  - {rule: dutch-whispers, cells: r5c2 r6c3 r7c4 r8c5 r9c6}
  - {rule: dutch-whispers, cells: r8c2 r8c1 r7c1 r6c1 r6c2 r7c3 r8c4}
  - {rule: parity-line, cells: r1c2 r1c1 r2c1 r3c1 r3c2}
  - {rule: parity-line, cells: r2c2 r3c3 r3c4 r3c5 r4c5 r4c4 r4c3}
  - {rule: parity-line, cells: r4c6 r5c7 r6c8 r5c9}
  - {rule: parity-line, cells: r5c1 r4c2 r5c3 r6c4}
  - {rule: parity-line, cells: r6c7 r6c6 r6c5 r7c5 r7c6 r7c7 r8c8}
  - {rule: parity-line, cells: r7c8 r7c9 r8c9 r9c9 r9c8}
solution: |
  6 9 3 5 2 7 1 4 8
  1 4 2 6 9 8 5 7 3
  8 7 5 4 1 3 2 6 9
  3 1 6 7 4 2 8 9 5
  4 2 8 9 6 5 3 1 7
  9 5 7 3 8 1 6 2 4
  2 8 9 1 3 4 7 5 6
  7 3 4 2 5 6 9 8 1
  5 6 1 8 7 9 4 3 2
