# Puzzle 2 (attempt 2) of: gridpress generate smullyanic-dynasty --size 7x7 --difficulty 1 --seed 6051
genre: smullyanic-dynasty
difficulty: '1'
grid: |
  0 2 3 . . . .
  2 . 2 4 . 3 .
  . 3 5 . 0 . 1
  2 2 . . . 3 3
  2 . 4 . 3 0 .
  . 0 . 1 3 . 2
  . . . . 2 0 1
solution: |
  # . # . # . #
  . . . . . . .
  # . # . # . .
  . # . # . . #
  . . . . . # .
  . # . # . . .
  . . # . . # .
