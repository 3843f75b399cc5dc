# Puzzle 1 (attempt 3) of: gridpress generate nurikabe --size 8x8 --difficulty 1 --seed 1041
genre: nurikabe
title: Low Tide
difficulty: '1'
grid: |
  . . . . . 3 . .
  . . 3 . . . . .
  4 . . . . . . .
  . 1 . . . 2 . .
  . . . . 2 . . .
  4 . 2 . . . 2 .
  . . . . 3 . . .
  . . . . . . . .
solution: |
  . . # # # . # #
  . # . . # . . #
  . # # . # # # #
  # . # # # . . #
  # # # . . # # #
  . # . # # # . #
  . # . # . # . #
  . . # # . . # #
