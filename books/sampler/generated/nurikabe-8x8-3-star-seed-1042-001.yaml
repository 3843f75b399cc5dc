# Puzzle 1 (attempt 2) of: gridpress generate nurikabe --size 8x8 --difficulty 3 --seed 1042
genre: nurikabe
title: The Outer Isles
difficulty: '3'
grid: |
  . . 5 . . 3 . .
  . 2 . . . . . .
  . . . . . 1 . 2
  . . . . . . . .
  . . 1 . . 2 . .
  . . . . . . . .
  . 4 . . . . . .
  . . . . . 6 . 3
solution: |
  # # . . # . . .
  # . # . # # # #
  # . # . # . # .
  # # # . # # # .
  . # . # . . # #
  . # # # # # # .
  . . # . . . # .
  # # # . . . # .
