# Puzzle 4 (attempt 6) of: gridpress generate smullyanic-dynasty --size 7x7 --difficulty 2 --seed 6052
genre: smullyanic-dynasty
difficulty: '2'
grid: |
  . 1 . 0 . . .
  2 3 2 3 3 2 .
  3 3 . 2 1 3 .
  2 3 3 . 2 4 2
  . 3 3 3 . 2 0
  . 4 3 1 3 3 2
  . . . 1 . 0 .
solution: |
  # . . # . . .
  . . . . . # .
  # . # . # . #
  . # . . . . .
  . . # . # . #
  . # . # . . .
  . . . . . # .
