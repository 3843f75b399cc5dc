genre: sudoku
title: Snacks and Ladders
grid: |
  . . . . . .
  2 . 4 . . .
  1 . . . . .
  . . . . . .
  . . . . . .
  3 2 . . . .
lines:
  - {rule: lunchbox, value: 5, cells: r1c6 r2c6 r2c5 r2c4}
  - {rule: lunchbox, value: 0, cells: r4c6 r5c6 r6c5 r5c4}
  - {rule: product-line, value: 72, cells: r3c4 r4c3 r5c3 r6c3}
  - {rule: product-line, value: 120, cells: r3c6 r3c5 r4c5 r5c5}
  - {rule: total-line, value: 12, cells: r1c2 r1c3 r1c4}
  - {rule: total-line, value: 15, cells: r2c3 r2c2 r3c2 r4c2}
solution: |
  6 3 5 4 2 1
  2 1 4 3 6 5
  1 4 3 6 5 2
  5 6 2 1 4 3
  4 5 1 2 3 6
  3 2 6 5 1 4
