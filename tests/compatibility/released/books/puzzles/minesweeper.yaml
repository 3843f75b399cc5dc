genre: minesweeper
title: A Careful Dozen
grid: |
  . 1 . . . . .
  . . 3 2 . 0 .
  . . . 1 1 . .
  2 . . . . . 3
  . . 3 2 . . .
  . 2 . 4 4 . .
  . . . . . 1 .
mines: '12'
solution: |
  . . . # . . .
  . # . . . . .
  . . # . . . .
  . # . . . # .
  . # . . # # #
  . . # . . . .
  . . . # # . .
solution-code: row 2, column 3
