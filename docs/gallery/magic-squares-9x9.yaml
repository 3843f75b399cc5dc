genre: sudoku
title: Lo Shu
grid: |
  . . . . . . 7 . .
  2 . . . . . . . 8
  . . . . 7 . . . .
  . . . . . . 4 . .
  1 . . . . . . . .
  . . . . . 9 . . .
  . 8 . . . . 6 . .
  . . . . . 4 . 5 .
  7 . . . 6 . . . 1
magic-squares:
  - {rule: magic-square, cells: r1c4 r1c5 r1c6 r2c4 r2c5 r2c6 r3c4 r3c5 r3c6}
  - {rule: magic-square, cells: r4c1 r4c2 r4c3 r5c1 r5c2 r5c3 r6c1 r6c2 r6c3}
solution: |
  5 1 6 4 3 8 7 2 9
  2 4 7 9 5 1 3 6 8
  3 9 8 2 7 6 5 1 4
  6 7 2 1 8 5 4 9 3
  1 5 9 3 4 7 2 8 6
  8 3 4 6 2 9 1 7 5
  4 8 1 5 9 2 6 3 7
  9 6 3 7 1 4 8 5 2
  7 2 5 8 6 3 9 4 1
