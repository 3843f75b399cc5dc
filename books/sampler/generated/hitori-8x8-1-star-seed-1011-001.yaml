# Puzzle 1 (attempt 1) of: gridpress generate hitori --size 8x8 --difficulty 1 --seed 1011
genre: hitori
title: Table for One
difficulty: '1'
grid: |
  7 4 2 5 8 6 8 3
  7 5 7 2 4 1 1 3
  2 5 3 1 6 6 7 5
  5 2 7 5 3 5 1 5
  4 7 1 8 1 2 5 2
  5 2 1 1 8 2 2 7
  1 6 5 7 2 2 3 4
  5 1 7 3 2 7 2 2
solution: |
  # . . . # . . #
  . . # . . . # .
  . # . . . # . .
  # . . # . . . #
  . . # . . # . .
  . # . # . . # .
  . . . . . # . .
  # . # . # . . #
