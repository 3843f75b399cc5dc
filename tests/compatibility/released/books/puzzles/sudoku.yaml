genre: sudoku
title: Four Square
solution-code: column 2
grid: |
  1 . . .
  . . 1 2
  2 . 4 .
  . 3 . 1
