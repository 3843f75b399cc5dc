genre: sudoku
title: Safe keeping
grid: |
  . . . . 4 .
  . 6 . . . .
  . . . . 2 .
  4 . . . . 6
  . . 2 . . .
  . . . . . .
cages:
  - {rule: look-and-say, value: 12, cells: r1c2 r2c1 r2c2}
  - {rule: look-and-say, value: 13, cells: r1c4 r2c4 r2c5 r3c4}
  - {rule: look-and-say, value: 16, cells: r5c1 r6c1}
  - {rule: rellik-cage, value: 8, cells: r1c3 r2c3}
  - {rule: rellik-cage, value: 8, cells: r3c1 r4c1}
  - {rule: rellik-cage, value: 7, cells: r3c3 r4c3 r4c4}
  - {rule: rellik-cage, value: 6, cells: r5c2 r6c2 r6c3}
  - {rule: vault, cells: r1c6 r2c6}
  - {rule: vault, cells: r3c5 r3c6 r4c5 r4c6}
  - {rule: vault, cells: r5c5 r6c4 r6c5}
solution: |
  3 5 1 6 4 2
  2 6 4 1 3 5
  1 3 6 5 2 4
  4 2 5 3 1 6
  6 1 2 4 5 3
  5 4 3 2 6 1
