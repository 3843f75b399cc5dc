# Puzzle 2 (attempt 4) of: gridpress generate smullyanic-dynasty --size 7x7 --difficulty 2 --seed 6052
genre: smullyanic-dynasty
difficulty: '2'
grid: |
  0 . 2 . 1 1 .
  . . . . . . .
  . 3 3 2 0 3 .
  . . . . . . .
  . 0 2 3 3 3 .
  . . . . . . .
  . 2 0 . 2 . 1
solution: |
  # . . # . . .
  . # . . . . #
  . . # . # . .
  # . . . . # .
  . # . # . . #
  . . . . # . .
  # . # . . # .
