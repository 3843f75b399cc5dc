genre: sudoku
title: Braids
grid: |
  . . . 6 . 2
  . . . . . .
  . . . . . 6
  . . . . . .
  . . . 2 . 4
  . 2 . . . .
lines:
  - {rule: entropic, cells: r1c2 r2c2 r3c2 r3c1 r4c1}
  - {rule: modular, cells: r4c2 r4c3 r5c3 r6c3 r6c4}
  - {rule: region-sum, cells: r1c5 r2c5 r3c5 r4c5 r4c4}
solution: |
  5 1 3 6 4 2
  6 4 2 5 3 1
  2 5 4 3 1 6
  3 6 1 4 2 5
  1 3 5 2 6 4
  4 2 6 1 5 3
