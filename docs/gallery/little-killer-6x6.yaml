genre: sudoku
title: Slanting Rain
grid: |
  . . . . . .
  . . . . . .
  . . . 5 . .
  . . . . . .
  5 . . . . .
  . . . . . .
extra-regions:
  - {rule: extra-region, cells: r4c3 r4c4 r5c4 r5c5 r6c4 r6c5}
little-killers:
  - {rule: little-killer, sum: 20, from: r0c1, cells: r1c2 r2c3 r3c4 r4c5 r5c6}
  - {rule: little-killer, sum: 14, from: r2c7, cells: r3c6 r4c5 r5c4 r6c3}
  - {rule: little-killer, sum: 3, from: r3c0, cells: r2c1 r1c2}
  - {rule: little-killer, sum: 16, from: r4c0, cells: r3c1 r2c2 r1c3}
  - {rule: little-killer, sum: 22, from: r6c0, cells: r5c1 r4c2 r3c3 r2c4 r1c5}
solution: |
  3 2 4 1 6 5
  1 6 5 4 3 2
  6 3 2 5 1 4
  4 5 1 6 2 3
  5 1 3 2 4 6
  2 4 6 3 5 1
