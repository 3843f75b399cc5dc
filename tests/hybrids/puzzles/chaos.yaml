genre: sudoku
title: Lost Borders
rules: [chaos-construction]
grid: |
  4 . 2 . . 5
  . 3 . . . .
  . . . 5 . 6
  . 4 . 6 . .
  6 . . . . .
  . . 3 . . .
borders:
  - r1c3 r1c4
  - r1c3 r2c3
  - r1c4 r2c4
  - r2c2 r3c2
  - r3c1 r4c1
  - r3c2 r4c2
  - r3c4 r4c4
  - r3c5 r3c6
  - r3c6 r4c6
  - r5c4 r5c5
  - r6c3 r6c4
