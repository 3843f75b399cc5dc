genre: sudoku
title: Upstairs, downstairs
rules: [dutch-flatmates, one-five-nine]
grid: |
  7 4 . 8 . . . . .
  . . . 3 7 . 5 4 .
  . 3 6 4 . . 7 . .
  . . . . . 4 . . 7
  . . . . 8 . . . .
  2 . . 9 . . . . .
  . . 8 . . 7 2 3 .
  . 2 1 . 4 6 . . .
  . . . . . 8 . 6 1
solution: |
  7 4 9 8 6 5 1 2 3
  1 8 2 3 7 9 5 4 6
  5 3 6 4 1 2 7 9 8
  8 5 3 6 2 4 9 1 7
  6 9 4 7 8 1 3 5 2
  2 1 7 9 5 3 6 8 4
  4 6 8 1 9 7 2 3 5
  3 2 1 5 4 6 8 7 9
  9 7 5 2 3 8 4 6 1
