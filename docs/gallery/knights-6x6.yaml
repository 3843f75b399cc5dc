genre: sudoku
title: Hill and Dale
rules: [anti-knight]
grid: |
  . . . . . .
  . . . . . .
  . . . 1 . .
  . . . 5 . .
  3 . . . . .
  4 6 . . . .
minimum:
  - {rule: minimum, cells: r3c6}
  - {rule: minimum, cells: r5c4}
maximum:
  - {rule: maximum, cells: r1c1}
  - {rule: maximum, cells: r6c6}
solution: |
  6 2 3 4 5 1
  1 5 4 6 2 3
  5 4 6 1 3 2
  2 3 1 5 4 6
  3 1 5 2 6 4
  4 6 2 3 1 5
