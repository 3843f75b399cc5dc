genre: sudoku
title: Crazy Paving
grid: |
  3 . . . . .
  . 4 6 . . .
  . . . . 2 .
  . 6 . . . .
  . . . 1 4 .
  . . . . . 6
regions: |
  A A A B B B
  A C A A B B
  C C C D D B
  E C C D D D
  E E F F D F
  E E E F F F
solution: |
  3 1 4 2 6 5
  2 4 6 5 1 3
  1 5 3 6 2 4
  4 6 2 3 5 1
  6 3 5 1 4 2
  5 2 1 4 3 6
