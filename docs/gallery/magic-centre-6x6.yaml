genre: sudoku
title: Heart of the matter
rules: [magic-centre]
grid: |
  . . . . . 6
  . . 6 5 . .
  . . . . 5 2
  4 2 . . . .
  . . 4 1 . .
  6 . . . . .
solution: |
  5 4 2 3 1 6
  1 3 6 5 2 4
  3 6 1 4 5 2
  4 2 5 6 3 1
  2 5 4 1 6 3
  6 1 3 2 4 5
