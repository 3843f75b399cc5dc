genre: sudoku
title: Salt and Pepper
size: 6
rules: [non-consecutive, negative-ratio]
white-dots:
  - {rule: difference, cells: r1c2 r1c3}
  - {rule: difference, cells: r1c3 r1c4}
  - {rule: difference, cells: r2c1 r2c2}
  - {rule: difference, cells: r2c3 r2c4}
  - {rule: difference, cells: r2c5 r2c6}
  - {rule: difference, cells: r2c6 r3c6}
  - {rule: difference, cells: r3c3 r4c3}
  - {rule: difference, cells: r3c4 r4c4}
  - {rule: difference, cells: r3c5 r4c5}
  - {rule: difference, cells: r4c1 r5c1}
  - {rule: difference, cells: r4c2 r5c2}
  - {rule: difference, cells: r4c3 r4c4}
  - {rule: difference, cells: r4c5 r5c5}
  - {rule: difference, cells: r5c2 r5c3}
  - {rule: difference, cells: r5c3 r5c4}
  - {rule: difference, cells: r5c4 r5c5}
  - {rule: difference, cells: r5c5 r6c5}
  - {rule: difference, cells: r6c1 r6c2}
black-dots:
  - {rule: ratio, cells: r1c4 r1c5}
  - {rule: ratio, cells: r1c6 r2c6}
  - {rule: ratio, cells: r2c1 r3c1}
  - {rule: ratio, cells: r2c2 r3c2}
  - {rule: ratio, cells: r3c2 r3c3}
  - {rule: ratio, cells: r3c6 r4c6}
  - {rule: ratio, cells: r4c4 r4c5}
  - {rule: ratio, cells: r4c4 r5c4}
  - {rule: ratio, cells: r5c1 r6c1}
  - {rule: ratio, cells: r5c2 r6c2}
solution: |
  5 1 2 3 6 4
  3 4 6 5 1 2
  6 2 4 1 5 3
  1 5 3 2 4 6
  2 6 5 4 3 1
  4 3 1 6 2 5
