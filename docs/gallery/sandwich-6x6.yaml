genre: sudoku
title: Packed Lunch
grid: |
  3 . . . . .
  . . . . . .
  . 6 . . . .
  . . . . . 5
  . . . . . .
  . . . . . .
outside:
  - rules: [sandwich]
    left: . . 5 . 4 4
  - rules: [x-sum]
    top: . 1 . 19 21 .
solution: |
  3 1 4 5 6 2
  6 2 5 4 3 1
  5 6 2 3 1 4
  4 3 1 6 2 5
  2 5 3 1 4 6
  1 4 6 2 5 3
