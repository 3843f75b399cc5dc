genre: sudoku
title: Small Change
size: 6
cages:
  - {rule: killer, sum: 10, cells: r1c1 r1c2 r2c1}
  - {rule: killer, sum: 12, cells: r1c3 r2c2 r2c3 r2c4}
  - {rule: killer, sum: 17, cells: r1c4 r1c5 r1c6 r2c5}
  - {rule: killer, sum: 18, cells: r2c6 r3c4 r3c5 r3c6}
  - {rule: killer, sum: 11, cells: r3c1 r3c2 r4c1}
  - {rule: killer, sum: 12, cells: r3c3 r4c2 r4c3 r5c3}
  - {rule: killer, sum: 5, cells: r4c4 r5c4}
  - {rule: killer, sum: 4, cells: r4c5 r4c6}
  - {rule: killer, sum: 10, cells: r5c1 r5c2}
  - {rule: killer, sum: 16, cells: r5c5 r6c3 r6c4 r6c5}
  - {rule: killer, sum: 7, cells: r5c6 r6c6}
  - {rule: killer, sum: 4, cells: r6c1 r6c2}
solution: |
  1 4 3 5 2 6
  5 2 6 1 4 3
  2 3 1 6 5 4
  6 5 4 2 3 1
  4 6 2 3 1 5
  3 1 5 4 6 2
