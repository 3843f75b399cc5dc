genre: sudoku
title: Taxi rank
rules: [anti-taxicab]
grid: |
  . . . 5 . .
  . . . . 4 .
  . . 2 . 3 .
  . 3 . 1 . .
  . 4 . . . .
  . . 1 . . .
solution: |
  3 6 4 5 2 1
  2 1 5 3 4 6
  1 5 2 6 3 4
  4 3 6 1 5 2
  6 4 3 2 1 5
  5 2 1 4 6 3
