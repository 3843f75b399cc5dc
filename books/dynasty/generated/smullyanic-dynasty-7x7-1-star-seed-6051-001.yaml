# Puzzle 1 (attempt 1) of: gridpress generate smullyanic-dynasty --size 7x7 --difficulty 1 --seed 6051
genre: smullyanic-dynasty
difficulty: '1'
grid: |
  1 . . 1 . . 0
  . . . . 0 . 2
  . . 3 . . 5 2
  2 4 . . . 3 2
  2 2 . . 3 . .
  1 . 3 . . . .
  1 . . 2 . . 1
solution: |
  . . . . . . #
  . # . . # . .
  # . . . . # .
  . # . # . . #
  . . . . . # .
  . # . # . . .
  . . # . . # .
