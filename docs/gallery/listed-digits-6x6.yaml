genre: sudoku
title: Inventory
grid: |
  2 . . . 1 3
  . . . . . .
  . . . . . 4
  . 6 . . . .
  3 . . . . 5
  . . . . . .
cages:
  - {rule: contains, value: 6, cells: r1c3 r2c3}
  - {rule: contains, value: 5, cells: r1c4 r2c4}
  - {rule: contains, value: 36, cells: r3c1 r3c2 r4c2}
  - {rule: variety-cage, value: 2, cells: r3c4 r3c5}
  - {rule: variety-cage, value: 2, cells: r3c6 r4c6}
  - {rule: variety-cage, value: 3, cells: r5c5 r6c3 r6c4 r6c5}
solution: |
  2 4 6 5 1 3
  5 1 3 4 2 6
  1 3 5 2 6 4
  4 6 2 3 5 1
  3 2 1 6 4 5
  6 5 4 1 3 2
