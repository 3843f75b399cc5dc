genre: sudoku
title: Times tables
grid: |
  . . . . . .
  . . . . . 3
  . . . . . .
  . . . . . .
  . . . . . .
  5 . . . . .
cages:
  - {rule: killer-product, value: 8, cells: r1c5 r2c5}
  - {rule: killer-product, value: 15, cells: r1c6 r2c6}
  - {rule: killer-product, value: 6, cells: r3c3 r4c3}
  - {rule: killer-product, value: 60, cells: r3c4 r4c4 r5c4}
  - {rule: product-cage, value: 8, cells: r4c6 r5c6}
  - {rule: product-cage, value: 12, cells: r5c2 r5c3 r6c3}
  - {rule: product-cage, value: 36, cells: r5c5 r6c4 r6c5 r6c6}
  - {rule: sum-cage, value: 3, cells: r1c2 r2c2}
  - {rule: sum-cage, value: 12, cells: r1c3 r1c4 r2c3}
  - {rule: sum-cage, value: 14, cells: r3c1 r4c1 r4c2 r5c1}
solution: |
  3 2 6 1 4 5
  4 1 5 6 2 3
  1 4 2 3 5 6
  6 5 3 4 1 2
  2 3 1 5 6 4
  5 6 4 2 3 1
