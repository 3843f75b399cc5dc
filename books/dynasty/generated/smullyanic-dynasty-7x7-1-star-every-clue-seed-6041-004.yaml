# Puzzle 4 (attempt 4) of: gridpress generate smullyanic-dynasty --size 7x7 --difficulty 1 --every-clue --seed 6041
genre: smullyanic-dynasty
difficulty: '1'
grid: |
  1 1 2 0 2 0 1
  2 3 3 2 3 2 2
  0 3 3 1 2 2 3
  2 3 2 3 3 2 2
  1 4 3 3 3 2 1
  2 3 3 3 2 3 1
  2 2 1 2 0 2 0
solution: |
  . . . # . # .
  . # . . . . .
  # . . # . . #
  . . # . . # .
  . # . . # . .
  . . # . . . .
  # . . . # . #
