# Puzzle 3 (attempt 3) of: gridpress generate smullyanic-dynasty --size 12x10 --difficulty 1 --every-clue --seed 6042
genre: smullyanic-dynasty
difficulty: '1'
grid: |
  2 1 1 2 1 1 1 2 0 1
  2 3 2 2 2 2 2 3 3 2
  2 2 5 3 2 1 0 3 1 1
  2 3 2 4 2 2 1 3 2 2
  0 2 2 3 3 2 1 2 0 1
  2 3 2 3 2 2 1 3 3 2
  1 0 3 1 2 2 2 4 3 3
  2 2 4 3 5 1 2 3 3 2
  2 4 3 1 3 2 2 3 3 2
  3 3 5 3 3 3 2 1 2 2
  2 4 2 3 4 3 2 2 2 2
  2 2 0 2 1 2 2 2 0 1
solution: |
  # . . . # . . . # .
  . . . # . . . # . .
  # . # . . . # . # .
  . . . # . . . . . .
  # . . . # . . . # .
  . . # . . . # . . .
  . # . # . . . # . #
  . . . . # . . . # .
  . # . # . . . # . .
  # . # . . # . . . #
  . . . . # . . . . .
  # . # . . . # . # .
