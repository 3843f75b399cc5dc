# Puzzle 1 (attempt 1) of: gridpress generate minesweeper --size 8x8 --difficulty 1 --seed 1051
genre: minesweeper
title: Light Tread
difficulty: '1'
grid: |
  . 0 . 0 . . . 1
  0 . 1 . 2 . 4 3
  1 . . . . 4 . .
  . 1 . 3 . 5 . 4
  . . . 3 . . 4 .
  1 . 1 4 . 4 3 .
  . 2 . . . . . .
  . 2 . . 1 . 0 .
solution: |
  . . . . . . # .
  . . . . . # . .
  . . . # . . # #
  # . . . # . # .
  . . . . # # . #
  . . . . # . . #
  # . # . # . . .
  . . . . . . . .
