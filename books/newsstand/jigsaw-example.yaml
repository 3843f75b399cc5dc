genre: sudoku
title: Example
difficulty: '1'
grid: |
  . 1 4 5 6 .
  . 4 . . . 3
  . . . . . .
  . . . . . .
  1 . . . 3 .
  . 6 5 3 2 .
regions: |
  A A B B B B
  A A C C B B
  A D C C C E
  A D D D C E
  F F D D E E
  F F F F E E
solution: |
  3 1 4 5 6 2
  5 4 2 6 1 3
  2 5 3 1 4 6
  6 3 1 2 5 4
  1 2 6 4 3 5
  4 6 5 3 2 1
