genre: sudoku
title: Roman Holiday
rules: [negative-xv]
grid: |
  . . . . . .
  . . . . 2 .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
xv:
  - {rule: xv, value: V, cells: r1c1 r1c2}
  - {rule: xv, value: V, cells: r1c5 r2c5}
  - {rule: xv, value: V, cells: r2c6 r3c6}
  - {rule: xv, value: V, cells: r3c3 r3c4}
  - {rule: xv, value: X, cells: r3c5 r3c6}
  - {rule: xv, value: V, cells: r4c1 r5c1}
  - {rule: xv, value: X, cells: r4c2 r4c3}
  - {rule: xv, value: V, cells: r4c3 r4c4}
  - {rule: xv, value: V, cells: r4c3 r5c3}
  - {rule: xv, value: V, cells: r5c1 r5c2}
  - {rule: xv, value: X, cells: r5c4 r5c5}
  - {rule: xv, value: V, cells: r5c5 r6c5}
solution: |
  1 4 2 5 3 6
  6 3 5 4 2 1
  5 1 3 2 6 4
  2 6 4 1 5 3
  3 2 1 6 4 5
  4 5 6 3 1 2
