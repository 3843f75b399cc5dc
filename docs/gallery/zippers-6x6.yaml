genre: sudoku
title: Haberdashery
grid: |
  . . . . . .
  . . . 1 . .
  4 . . . 5 .
  3 . . . . .
  . . . . 2 .
  . . . . . .
lines:
  - {rule: nabner, cells: r1c2 r2c2 r2c1}
  - {rule: nabner, cells: r1c5 r1c6 r2c6}
  - {rule: zipper, cells: r4c2 r4c3 r5c3 r6c3 r6c2}
solution: |
  1 2 3 5 4 6
  6 4 5 1 3 2
  4 6 1 2 5 3
  3 5 2 6 1 4
  5 3 6 4 2 1
  2 1 4 3 6 5
