genre: sudoku
title: No two alike
grid: |
  . . . . . .
  . . . . 4 .
  . 4 . . . .
  5 . . . . 3
  . . 3 . 2 .
  6 . . . . .
cages:
  - {rule: different-sum-cage, cells: r1c2 r1c3 r2c2 r2c3}
  - {rule: different-sum-cage, cells: r1c4 r2c4}
  - {rule: different-sum-cage, cells: r1c6 r2c6}
  - {rule: different-sum-cage, cells: r2c1 r3c1 r3c2}
  - {rule: different-sum-cage, cells: r3c4 r3c5}
  - {rule: different-sum-cage, cells: r4c2 r4c3}
  - {rule: different-sum-cage, cells: r4c5 r4c6 r5c6}
  - {rule: different-sum-cage, cells: r5c1 r6c1}
  - {rule: different-sum-cage, cells: r5c3 r6c3}
  - {rule: different-sum-cage, cells: r5c4 r5c5 r6c4 r6c5}
solution: |
  1 6 4 5 3 2
  2 3 5 1 4 6
  3 4 6 2 5 1
  5 2 1 4 6 3
  4 1 3 6 2 5
  6 5 2 3 1 4
