genre: sudoku
title: Roll call
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  4 . . . . .
circles:
  - {rule: counting-circles, cells: r1c1}
  - {rule: counting-circles, cells: r1c2}
  - {rule: counting-circles, cells: r1c6}
  - {rule: counting-circles, cells: r2c1}
  - {rule: counting-circles, cells: r2c5}
  - {rule: counting-circles, cells: r3c5}
  - {rule: counting-circles, cells: r4c2}
  - {rule: counting-circles, cells: r4c3}
  - {rule: counting-circles, cells: r5c1}
  - {rule: counting-circles, cells: r5c4}
  - {rule: counting-circles, cells: r6c1}
  - {rule: counting-circles, cells: r6c3}
  - {rule: counting-circles, cells: r6c4}
quadruples:
  - {rule: highest-of-four, digits: [6], cells: r3c1 r3c2 r4c1 r4c2}
  - {rule: highest-of-four, digits: [4], cells: r3c3 r3c4 r4c3 r4c4}
  - {rule: highest-of-four, digits: [6], cells: r4c4 r4c5 r5c4 r5c5}
  - {rule: highest-of-four, digits: [5], cells: r5c5 r5c6 r6c5 r6c6}
anti-quadruples:
  - {rule: anti-quadruple, digits: [2, 3], cells: r1c1 r1c2 r2c1 r2c2}
  - {rule: anti-quadruple, digits: [4, 6], cells: r1c3 r1c4 r2c3 r2c4}
  - {rule: anti-quadruple, digits: [3, 4, 6], cells: r2c2 r2c3 r3c2 r3c3}
  - {rule: anti-quadruple, digits: [2, 3, 5], cells: r2c4 r2c5 r3c4 r3c5}
  - {rule: anti-quadruple, digits: [3, 4], cells: r3c5 r3c6 r4c5 r4c6}
  - {rule: anti-quadruple, digits: [2, 3], cells: r4c2 r4c3 r5c2 r5c3}
  - {rule: anti-quadruple, digits: [5, 6], cells: r5c1 r5c2 r6c1 r6c2}
  - {rule: anti-quadruple, digits: [1, 3, 4], cells: r5c3 r5c4 r6c3 r6c4}
solution: |
  1 4 3 5 2 6
  6 5 2 1 4 3
  3 2 1 4 6 5
  5 6 4 3 1 2
  2 1 5 6 3 4
  4 3 6 2 5 1
