genre: sudoku
title: Three Ribbons
grid: |
  6 5 . . . .
  . 4 . . . .
  2 . . . . .
  . . . . 6 .
  . . . . . .
  5 . . . . .
lines:
  - {rule: palindrome, cells: r5c5 r6c5 r6c4 r5c3 r6c2}
  - {rule: renban, cells: r2c4 r1c4 r1c5 r2c5 r2c6}
  - {rule: whispers, cells: r2c3 r3c3 r3c4 r4c4 r4c3}
solution: |
  6 5 3 4 2 1
  1 4 2 3 5 6
  2 6 5 1 3 4
  4 3 1 5 6 2
  3 2 4 6 1 5
  5 1 6 2 4 3
