genre: sudoku
title: Remainders
rules: [anti-diagonals, global-modular]
grid: |
  . . . . . .
  6 4 . . 3 5
  . 6 4 . . .
  . . . 4 2 .
  3 5 . . 4 2
  . . . . . .
solution: |
  5 1 3 2 6 4
  6 4 2 1 3 5
  2 6 4 3 5 1
  1 3 5 4 2 6
  3 5 1 6 4 2
  4 2 6 5 1 3
