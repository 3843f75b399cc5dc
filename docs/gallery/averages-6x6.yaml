genre: sudoku
title: Ways and Means
grid: |
  . 5 . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
arrows:
  - {rule: average-arrow, cells: r2c6 r2c5 r1c4}
  - {rule: average-arrow, cells: r3c5 r3c4 r3c3}
  - {rule: average-arrow, cells: r4c5 r5c4 r6c5}
  - {rule: average-arrow, cells: r6c2 r6c3 r6c4}
  - {rule: product-arrow, cells: r2c3 r3c2 r2c1}
  - {rule: product-arrow, cells: r4c2 r5c2 r5c3 r4c3}
  - {rule: product-arrow, cells: r5c1 r4c1 r3c1}
solution: |
  4 5 3 2 6 1
  1 2 6 5 4 3
  2 6 5 1 3 4
  3 4 1 6 2 5
  6 1 4 3 5 2
  5 3 2 4 1 6
