genre: sudoku
title: Beads and Braid
grid: |
  . . . . 4 .
  . . . . . .
  . . . . . .
  . 2 . . . .
  . . . . . .
  . . . . . .
lines:
  - {rule: ambiguous-thermometer, cells: r1c2 r2c2 r2c3 r2c4 r2c5}
  - {rule: ambiguous-thermometer, cells: r5c3 r4c2 r5c1 r6c2}
  - {rule: sequence-line, cells: r3c1 r3c2 r3c3 r3c4}
  - {rule: sequence-line, cells: r5c4 r6c5 r5c6}
  - {rule: unique-line, cells: r4c4 r3c5 r3c6 r4c6 r5c5}
solution: |
  6 1 5 3 4 2
  2 3 4 5 6 1
  5 4 3 2 1 6
  1 2 6 4 3 5
  3 5 1 6 2 4
  4 6 2 1 5 3
