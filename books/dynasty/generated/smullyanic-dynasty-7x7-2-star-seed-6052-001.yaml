# Puzzle 1 (attempt 3) of: gridpress generate smullyanic-dynasty --size 7x7 --difficulty 2 --seed 6052
genre: smullyanic-dynasty
difficulty: '2'
grid: |
  . . 1 . 2 2 .
  . 4 2 . . . 1
  . 3 5 3 1 . 1
  2 . 2 . 2 . 2
  3 . 2 3 2 2 .
  2 . . . 1 2 .
  . 2 1 . 2 . .
solution: |
  . . . . # . #
  . # . . . . .
  # . # . # . .
  . . . # . . #
  # . . . . . .
  . . # . # . .
  # . . . . # .
