genre: sudoku
title: Birds of a feather
grid: |
  . . . . . .
  4 . . . . .
  5 . . . . .
  . . . . . .
  . . 3 . 6 .
  . . . . . .
cages:
  - {rule: equal-sum-cage, cells: r1c1 r1c2 r2c1}
  - {rule: equal-sum-cage, cells: r1c3 r1c4}
  - {rule: equal-sum-cage, cells: r2c3 r2c4 r3c3}
  - {rule: equal-sum-cage, cells: r5c4 r6c4}
  - {rule: equality-cage, cells: r3c1 r3c2 r4c1 r4c2}
  - {rule: equality-cage, cells: r5c1 r6c1}
  - {rule: equality-cage, cells: r5c2 r6c2}
  - {rule: equality-cage, cells: r5c3 r6c3}
  - {rule: same-digits-cage, cells: r1c5 r1c6 r2c6 r3c6}
  - {rule: same-digits-cage, cells: r3c4 r4c4 r4c5 r5c5}
solution: |
  3 1 2 6 4 5
  4 6 5 2 3 1
  5 3 1 4 2 6
  2 4 6 1 5 3
  1 2 3 5 6 4
  6 5 4 3 1 2
