# Puzzle 1 (attempt 2) of: gridpress generate minesweeper --size 8x8 --difficulty 3 --seed 1052
genre: minesweeper
title: Close Quarters
difficulty: '3'
grid: |
  . 1 . . . . . .
  . . 1 3 3 5 . 3
  1 . . . . 5 3 .
  . . . . . . . .
  . 1 . . 3 . 4 .
  . . . 1 . 1 . .
  . . . 1 . . 1 .
  . 1 1 . . 2 . .
solution: |
  . . . . # # # #
  # . . . . . # .
  . . # . # . . .
  . . . . # # # .
  . . # . . # . #
  . . . . . . . .
  . # . . . . . .
  . . . . # . # .
