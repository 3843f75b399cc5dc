# Puzzle 3 (attempt 5) of: gridpress generate smullyanic-dynasty --size 7x7 --difficulty 2 --seed 6052
genre: smullyanic-dynasty
difficulty: '2'
grid: |
  . . . 1 1 1 .
  0 . 2 1 2 2 .
  . 4 3 3 . 3 2
  1 . 3 . 3 . 1
  1 2 . 3 3 2 .
  . 4 3 1 1 . 0
  . 2 2 1 . . .
solution: |
  . . . . . . .
  # . . # . . #
  . # . . # . .
  . . . # . # .
  . . # . . . .
  . # . # . . #
  # . . . . . .
