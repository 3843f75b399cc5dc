# Puzzle 1 (attempt 1) of: gridpress generate nonogram --size 10x10 --difficulty 1 --seed 1101
genre: nonogram
title: First Sketch
difficulty: '1'
size: 10
rows: |
  1 1
  3 3
  8
  10
  4
  1 1
  1 1
  10
  2 2 2
  6
columns: |
  1 1
  3 2
  3 3
  8 1
  3 3
  3 3
  8 1
  3 3
  3 2
  1 1
solution: |
  . . . # . . # . . .
  . # # # . . # # # .
  . # # # # # # # # .
  # # # # # # # # # #
  . . . # # # # . . .
  . . . # . . # . . .
  . . . # . . # . . .
  # # # # # # # # # #
  . # # . # # . # # .
  . . # # # # # # . .
