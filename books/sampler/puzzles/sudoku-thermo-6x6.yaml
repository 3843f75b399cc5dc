genre: sudoku
title: Warm Spell
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . 4 3 .
  . . . . . .
thermometers:
  - {rule: thermometer, cells: r3c6 r3c5 r2c5 r2c4}
  - {rule: thermometer, cells: r4c1 r3c1 r2c1 r1c1 r1c2}
  - {rule: thermometer, cells: r4c4 r3c4 r3c3}
  - {rule: thermometer, cells: r5c2 r5c1 r6c1}
  - {rule: thermometer, cells: r6c5 r6c4 r6c3 r5c3}
solution: |
  5 6 3 1 4 2
  4 2 1 6 5 3
  3 4 6 5 2 1
  1 5 2 3 6 4
  2 1 5 4 3 6
  6 3 4 2 1 5
