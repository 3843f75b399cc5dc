# Puzzle 1 (attempt 36) of: gridpress generate nonogram --size 10x10 --difficulty 3 --seed 1102
genre: nonogram
title: Still Life
difficulty: '3'
size: 10
rows: |
  1 1
  3
  3
  5
  7
  1 2
  5
  3 1
  3
  2
columns: |
  2
  2
  2
  3
  1 1 3
  1 3 2
  5 2
  5
  3
  2
solution: |
  . . . . # . . # . .
  . . . . . # # # . .
  . . . . . . # # # .
  . . . . . # # # # #
  . . . # # # # # # #
  . . . # . # # . . .
  # # # # # . . . . .
  # # # . # . . . . .
  . . . . # # # . . .
  . . . . . # # . . .
