# Puzzle 2 (attempt 2) of: gridpress generate hitori --size 7x7 --difficulty 1 --seed 6011
genre: hitori
difficulty: '1'
grid: |
  5 4 7 6 1 6 2
  1 2 4 1 6 7 5
  5 4 6 2 6 3 6
  6 7 2 1 5 1 3
  7 5 7 1 2 6 6
  2 3 2 5 5 6 4
  6 6 5 2 3 2 6
solution: |
  # . # . . # .
  . . . # . . .
  . # . . # . #
  . . . # . . .
  # . . . . # .
  . . # . # . .
  # . . # . . #
