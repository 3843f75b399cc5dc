genre: sudoku
title: Two registers
grid: |
  1 . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . 1 .
circles:
  - {rule: counting-set, value: B, cells: r1c2}
  - {rule: counting-set, value: B, cells: r1c4}
  - {rule: counting-set, value: B, cells: r1c5}
  - {rule: counting-set, value: A, cells: r2c1}
  - {rule: counting-set, value: B, cells: r2c3}
  - {rule: counting-set, value: B, cells: r3c2}
  - {rule: counting-set, value: A, cells: r3c5}
  - {rule: counting-set, value: A, cells: r3c6}
  - {rule: counting-set, value: A, cells: r4c1}
  - {rule: counting-set, value: A, cells: r4c3}
  - {rule: counting-set, value: B, cells: r4c4}
  - {rule: counting-set, value: A, cells: r4c6}
  - {rule: counting-set, value: B, cells: r5c3}
  - {rule: counting-set, value: A, cells: r5c4}
  - {rule: counting-set, value: B, cells: r5c6}
  - {rule: counting-set, value: B, cells: r6c1}
  - {rule: counting-set, value: A, cells: r6c2}
  - {rule: counting-set, value: B, cells: r6c3}
  - {rule: counting-set, value: B, cells: r6c4}
solution: |
  1 3 4 2 6 5
  5 2 6 1 4 3
  3 6 1 4 5 2
  2 4 5 6 3 1
  4 1 3 5 2 6
  6 5 2 3 1 4
