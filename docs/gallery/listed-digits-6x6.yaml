genre: sudoku
title: Inventory
grid: |
  . . . . . .
  . . 3 . 2 .
  . 3 . . . .
  . . . . . 1
  . . . . . .
  . . . 1 . .
cages:
  - {rule: contains, value: 4, cells: r1c2 r2c2}
  - {rule: contains, value: 6, cells: r1c3 r2c3}
  - {rule: contains, value: 36, cells: r1c5 r1c6 r2c6}
  - {rule: contains, value: 225, cells: r3c3 r4c3 r5c2 r5c3}
  - {rule: contains, value: 3, cells: r3c4 r4c4}
  - {rule: variety-cage, value: 3, cells: r3c6 r4c5 r4c6 r5c6}
  - {rule: variety-cage, value: 3, cells: r4c1 r4c2 r5c1 r6c1}
  - {rule: variety-cage, value: 3, cells: r5c5 r6c3 r6c4 r6c5}
solution: |
  2 4 6 5 1 3
  5 1 3 4 2 6
  1 3 5 2 6 4
  4 6 2 3 5 1
  3 2 1 6 4 5
  6 5 4 1 3 2
