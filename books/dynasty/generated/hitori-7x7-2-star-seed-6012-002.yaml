# Puzzle 2 (attempt 2) of: gridpress generate hitori --size 7x7 --difficulty 2 --seed 6012
genre: hitori
difficulty: '2'
grid: |
  5 1 6 2 3 1 2
  5 7 1 4 6 5 3
  6 7 3 2 6 1 3
  1 2 7 5 5 1 4
  7 3 2 3 4 6 1
  4 3 4 1 4 7 6
  1 6 4 5 1 1 7
solution: |
  . . . # . # .
  # . . . . . .
  . # . . # . #
  . . . # . # .
  . # . . . . .
  . . # . # . .
  # . . . . # .
