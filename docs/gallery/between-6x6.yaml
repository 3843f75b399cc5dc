genre: sudoku
title: In and Out
grid: |
  . 3 . . . .
  . 1 . . . .
  . . . . . .
  . . . . . .
  . . . 3 . .
  . . . 6 . .
between-lines:
  - {rule: between, cells: r2c6 r2c5 r3c5 r4c5}
  - {rule: between, cells: r6c5 r5c5 r5c6 r6c6}
lockout-lines:
  - {rule: lockout, cells: r2c3 r3c3 r4c3 r4c4}
  - {rule: lockout, cells: r5c3 r5c2 r5c1 r6c1}
solution: |
  5 3 4 1 6 2
  6 1 2 4 3 5
  3 5 1 2 4 6
  4 2 6 5 1 3
  1 6 5 3 2 4
  2 4 3 6 5 1
