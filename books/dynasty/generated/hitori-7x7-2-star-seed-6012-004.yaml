# Puzzle 4 (attempt 5) of: gridpress generate hitori --size 7x7 --difficulty 2 --seed 6012
genre: hitori
difficulty: '2'
grid: |
  5 3 7 6 1 7 7
  6 4 2 5 7 6 3
  2 1 6 4 6 3 7
  2 5 3 7 3 1 4
  3 6 1 2 1 3 5
  5 2 6 1 3 5 4
  6 7 7 3 7 2 4
solution: |
  . . # . # . #
  # . . . . . .
  . . # . . . .
  # . . . # . #
  . . # . . # .
  # . . . . . .
  . . # . # . #
