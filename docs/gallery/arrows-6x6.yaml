genre: sudoku
title: Quiver
grid: |
  . . . 2 . .
  . . . . . .
  . . . . . .
  . . . 5 . .
  . . 3 6 . 2
  . . . . . .
arrows:
  - {rule: arrow, cells: r2c3 r2c2 r2c1 r1c1}
  - {rule: arrow, cells: r4c2 r3c2 r3c1}
double-arrows:
  - {rule: double-arrow, cells: r2c4 r3c4 r3c3 r4c3}
thermometers:
  - {rule: slow-thermometer, cells: r1c6 r2c6 r2c5 r1c5}
solution: |
  1 4 5 2 6 3
  2 3 6 1 5 4
  5 1 2 3 4 6
  3 6 4 5 2 1
  4 5 3 6 1 2
  6 2 1 4 3 5
