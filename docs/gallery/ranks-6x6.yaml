genre: sudoku
title: Pecking order
rules: [negative-x]
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . 5 . . . .
  . . 3 . . .
  . . . . . .
outside:
  - rules: [full-rank]
    top: 5 13 20 24 2 12
    bottom: 17 21 1 9 8 16
solution: |
  2 4 5 6 1 3
  3 1 6 5 4 2
  6 3 2 4 5 1
  1 5 4 2 3 6
  4 2 3 1 6 5
  5 6 1 3 2 4
