# Puzzle 1 (attempt 1) of: gridpress generate hitori --size 7x7 --difficulty 1 --seed 6011
genre: hitori
difficulty: '1'
grid: |
  3 3 6 2 6 5 3
  2 4 7 5 6 3 6
  5 5 4 6 2 6 5
  6 6 5 4 5 3 1
  6 7 3 2 4 2 5
  4 5 5 6 7 6 3
  5 5 6 6 3 4 3
solution: |
  # . # . . . #
  . . . . # . .
  . # . # . . #
  # . # . . # .
  . . . # . . .
  . # . . . # .
  # . . # . . #
