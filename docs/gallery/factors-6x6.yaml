genre: sudoku
title: Branch Lines
grid: |
  . 6 3 . . .
  . . . . . 6
  . . . . . .
  . . . . . 1
  . . . 6 . .
  2 . . . . .
lines:
  - {rule: chinese-whispers, cells: r3c1 r3c2 r4c2 r5c2}
  - {rule: chinese-whispers, cells: r5c5 r4c5 r4c4 r5c3 r6c2}
  - {rule: different-difference, cells: r5c6 r6c6 r6c5 r6c4 r6c3}
  - {rule: factor-line, cells: r1c2 r2c2 r2c3 r3c3 r4c3}
  - {rule: factor-line, cells: r2c6 r2c5 r2c4 r3c4 r3c5}
solution: |
  1 6 3 4 5 2
  5 2 4 1 3 6
  4 5 1 2 6 3
  6 3 2 5 4 1
  3 1 5 6 2 4
  2 4 6 3 1 5
