genre: sudoku
title: Weighing in
size: 6
cages:
  - {rule: killer, sum: 7, cells: r1c1 r1c2}
  - {rule: killer, cells: r1c3 r1c4}
  - {rule: killer, cells: r1c5 r1c6 r2c6}
  - {rule: killer, cells: r2c1 r3c1}
  - {rule: killer, cells: r2c2 r2c3}
  - {rule: killer, sum: 3, cells: r2c4 r2c5}
  - {rule: killer, cells: r3c2 r3c3}
  - {rule: killer, cells: r3c4 r4c4}
  - {rule: killer, cells: r3c5 r3c6}
  - {rule: killer, sum: 5, cells: r4c1 r4c2}
  - {rule: killer, sum: 6, cells: r4c3 r5c3}
  - {rule: killer, cells: r4c5 r4c6}
  - {rule: killer, cells: r5c1 r6c1}
  - {rule: killer, cells: r5c2 r6c2}
  - {rule: killer, sum: 11, cells: r5c4 r5c5}
  - {rule: killer, sum: 7, cells: r5c6 r6c5 r6c6}
  - {rule: killer, cells: r6c3 r6c4}
cage-signs:
  - {rule: greater-than-killer, value: '=', cells: r1c2 r1c3}
  - {rule: greater-than-killer, value: <, cells: r2c1 r2c2}
  - {rule: greater-than-killer, value: <, cells: r2c5 r2c6}
  - {rule: greater-than-killer, value: <, cells: r3c1 r3c2}
  - {rule: greater-than-killer, value: '=', cells: r3c1 r4c1}
  - {rule: greater-than-killer, value: '=', cells: r4c3 r4c4}
  - {rule: greater-than-killer, value: '=', cells: r4c6 r5c6}
  - {rule: greater-than-killer, value: '=', cells: r5c1 r5c2}
  - {rule: greater-than-killer, value: <, cells: r5c6 r5c5}
  - {rule: greater-than-killer, value: <, cells: r6c3 r6c2}
  - {rule: greater-than-killer, value: <, cells: r6c4 r5c4}
  - {rule: greater-than-killer, value: '=', cells: r6c4 r6c5}
solution: |
  6 1 2 5 4 3
  4 5 3 1 2 6
  1 4 6 2 3 5
  2 3 5 4 6 1
  3 2 1 6 5 4
  5 6 4 3 1 2
