genre: smullyanic-dynasty
title: First Court
grid: |
  1 1 0 1 3
  3 1 1 2 2
  1 2 2 1 1
  1 2 1 3 2
  3 2 2 3 1
solution: |
  . . . . #
  # . . . .
  . . . # .
  . . # . .
  # . . # .
solution-code: row 2, column 3
