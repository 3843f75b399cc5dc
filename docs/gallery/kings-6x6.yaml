genre: sudoku
title: Royal Seals
rules: [anti-king]
grid: |
  . 4 . . 6 2
  . . . . . .
  . . . . . .
  . . . . . 4
  . . . . . .
  . . . . . .
quadruples:
  - {rule: quadruple, digits: [1, 2, 3], cells: r2c5 r2c6 r3c5 r3c6}
  - {rule: quadruple, digits: [3, 4, 6], cells: r3c1 r3c2 r4c1 r4c2}
  - {rule: quadruple, digits: [2, 3, 6], cells: r5c1 r5c2 r6c1 r6c2}
candidates:
  - {rule: candidates, digits: [2, 5], cells: r2c2}
  - {rule: candidates, digits: [2, 6], cells: r4c3}
  - {rule: candidates, digits: [1, 4], cells: r5c5}
solution: |
  1 4 3 5 6 2
  5 2 6 4 3 1
  4 3 5 1 2 6
  6 1 2 3 5 4
  2 5 4 6 1 3
  3 6 1 2 4 5
