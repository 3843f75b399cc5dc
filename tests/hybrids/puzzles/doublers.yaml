genre: sudoku
title: Double Trouble
rules: [doublers]
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . 5 . . . .
  . . . . . .
  . . . . . .
cages:
  - {rule: killer, sum: 11, cells: r1c1 r2c1}
  - {rule: killer, sum: 7, cells: r1c3 r2c3 r2c4}
  - {rule: killer, sum: 6, cells: r1c6 r2c6}
  - {rule: killer, sum: 9, cells: r3c5 r4c5}
  - {rule: killer, sum: 7, cells: r3c6 r4c6}
  - {rule: killer, sum: 13, cells: r5c5 r5c6 r6c6}
  - {rule: killer, sum: 5, cells: r6c2 r6c3}
