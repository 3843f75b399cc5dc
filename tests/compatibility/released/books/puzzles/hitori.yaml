genre: hitori
title: Quiet Company
grid: |
  2 4 1 6 2 4
  4 6 3 3 6 1
  5 5 3 2 6 4
  6 6 4 5 4 3
  2 1 5 5 3 1
  5 4 6 1 4 2
solution: |
  # . . . . #
  . . # . # .
  # . . . . .
  . # . . # .
  . . . # . #
  . # . . . .
solution-code: row 2, column 3
