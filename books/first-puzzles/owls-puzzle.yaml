genre: sudoku
grid: |
  . 2 . 4
  3 . 1 .
  . 1 . 3
  4 . . 1
