# Puzzle 1 (attempt 1) of: gridpress generate smullyanic-dynasty --size 12x10 --difficulty 2 --every-clue --seed 6046
genre: smullyanic-dynasty
difficulty: '2'
grid: |
  1 2 2 2 2 2 1 2 1 1
  2 4 3 2 2 4 3 3 4 1
  2 3 2 2 3 2 3 2 3 2
  3 3 3 2 3 2 3 3 1 2
  2 3 3 3 5 3 4 3 3 1
  2 2 3 2 3 4 3 5 3 2
  1 3 3 3 1 2 5 3 3 0
  2 3 4 3 2 4 3 2 3 2
  1 4 3 3 4 3 4 3 3 3
  2 2 3 1 3 3 3 3 0 2
  1 1 3 3 3 3 3 2 2 2
  1 2 1 2 0 2 1 1 1 0
solution: |
  # . . # . . # . . .
  . # . . . # . . # .
  . . # . . . . # . .
  # . . # . # . . # .
  . # . . # . # . . #
  . . . # . . . # . .
  . # . . # . # . . #
  . . # . . . . # . .
  . # . . # . # . . #
  . . . # . # . . # .
  . # . . . . # . . .
  . . # . # . . . . #
