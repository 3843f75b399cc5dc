# Puzzle 1 (attempt 1) of: gridpress generate minesweeper --size 8x8 --difficulty 3 --seed 1052
genre: minesweeper
title: Close Quarters
difficulty: '3'
grid: |
  2 . 2 2 . . . 1
  . . . 2 . 1 . .
  4 . . 3 . 1 3 .
  3 . . . 1 . . 3
  . 5 . . . 3 . .
  . 4 . . 1 . . .
  . 3 . 3 1 . 1 .
  . 1 . . . . . .
solution: |
  . . . . # . . .
  # # # . . . . #
  . # . . . . . #
  . # # # . . # .
  # . . . . . # .
  # . # # . . # .
  . . # . . . . .
  . . . . . . . .
