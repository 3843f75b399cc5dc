# Puzzle 3 (attempt 3) of: gridpress generate smullyanic-dynasty --size 7x7 --difficulty 1 --every-clue --seed 6041
genre: smullyanic-dynasty
difficulty: '1'
grid: |
  2 2 2 2 0 2 1
  1 3 2 4 2 3 2
  1 2 3 3 3 3 2
  2 2 2 3 3 3 0
  1 2 2 3 4 3 2
  1 2 1 3 3 2 2
  0 2 2 1 2 2 1
solution: |
  # . # . # . .
  . . . . . . #
  . . # . # . .
  # . . # . . #
  . . . . # . .
  . . # . . # .
  # . . # . . #
