# Puzzle 3 (attempt 3) of: gridpress generate hitori --size 7x7 --difficulty 2 --seed 6012
genre: hitori
difficulty: '2'
grid: |
  3 7 7 1 3 3 5
  7 6 4 2 6 5 3
  7 5 1 3 6 4 3
  5 2 6 3 4 1 7
  3 4 3 3 2 3 6
  2 1 3 6 6 3 7
  4 3 5 4 7 2 1
solution: |
  # . # . . # .
  . . . . # . .
  # . . # . . #
  . . . . . . .
  # . . # . # .
  . . # . # . #
  # . . . . . .
