# Puzzle 1 (attempt 1) of: gridpress generate hitori --size 8x8 --difficulty 3 --seed 1012
genre: hitori
title: No Two Alike
difficulty: '3'
grid: |
  4 1 7 6 6 2 3 5
  8 6 1 7 4 5 8 2
  6 4 5 8 3 6 2 7
  1 7 4 4 2 6 5 7
  1 3 7 4 2 1 4 6
  8 5 6 3 5 7 1 8
  7 5 8 1 6 3 3 8
  6 8 4 7 7 3 5 1
solution: |
  . . # . # . # .
  # . . . . . . .
  . . . . . # . .
  # . # . # . . #
  . . . # . # . .
  . # . . . . . #
  . . # . . # . .
  # . . # . . # .
