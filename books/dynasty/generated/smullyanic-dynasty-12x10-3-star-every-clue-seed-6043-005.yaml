# Puzzle 5 (attempt 5) of: gridpress generate smullyanic-dynasty --size 12x10 --difficulty 3 --every-clue --seed 6043
genre: smullyanic-dynasty
difficulty: '3'
grid: |
  1 2 3 2 2 2 1 2 2 1
  2 3 3 4 2 1 3 3 2 1
  2 3 2 3 4 2 3 2 2 1
  0 3 3 3 3 1 3 2 3 2
  2 3 2 3 4 3 3 3 2 1
  1 4 3 3 2 3 2 3 2 1
  1 2 2 2 2 2 3 3 1 2
  1 2 3 1 3 3 4 3 3 2
  1 1 3 3 3 4 3 3 4 2
  2 3 3 3 2 3 3 1 2 1
  2 4 3 2 3 3 3 2 3 1
  1 2 2 1 2 1 2 2 2 2
solution: |
  . . # . . . # . # .
  # . . # . # . . . .
  . . # . . . . # . .
  # . . # . # . . . #
  . . # . # . . # . .
  . # . . . . # . . .
  . . # . . # . . # .
  . . . # . . # . . #
  . # . . . # . . # .
  . . # . # . . # . .
  . # . # . # . . . .
  # . . . . . . # . #
