genre: sudoku
title: More or Less
size: 6
inequality-signs:
  - r1c3 < r1c2
  - r1c3 < r1c4
  - r1c6 < r1c5
  - r2c1 < r2c2
  - r2c3 < r3c3
  - r2c5 < r2c6
  - r2c6 < r1c6
  - r3c1 < r2c1
  - r3c2 < r2c2
  - r3c3 < r3c4
  - r3c3 < r4c3
  - r3c5 < r3c4
  - r4c2 < r4c3
  - r4c4 < r4c5
  - r4c4 < r5c4
  - r4c5 < r3c5
  - r4c5 < r5c5
  - r4c6 < r3c6
  - r4c6 < r4c5
  - r5c2 < r4c2
  - r5c2 < r5c1
  - r5c3 < r4c3
  - r5c4 < r5c3
  - r5c4 < r5c5
  - r5c6 < r5c5
  - r6c3 < r6c2
  - r6c4 < r6c3
  - r6c6 < r6c5
solution: |
  6 3 1 2 5 4
  4 5 2 6 1 3
  1 2 3 5 4 6
  5 4 6 1 3 2
  2 1 4 3 6 5
  3 6 5 4 2 1
