# Puzzle 1 (attempt 1) of: gridpress generate hitori --size 7x7 --difficulty 2 --seed 6012
genre: hitori
difficulty: '2'
grid: |
  5 1 1 6 1 2 7
  6 1 4 5 1 7 6
  1 2 5 7 5 6 4
  6 6 7 1 5 1 3
  7 4 6 1 6 3 6
  3 6 2 3 6 5 1
  3 5 1 3 4 4 1
solution: |
  . . # . # . .
  . # . . . . #
  . . . . # . .
  # . . # . . .
  . . . . # . #
  . # . # . . .
  # . . . # . #
