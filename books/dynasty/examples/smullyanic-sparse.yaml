genre: smullyanic-dynasty
difficulty: '1'
grid: |
  0 . 2 0 .
  2 3 . . .
  1 0 . 2 3
  . . . 2 2
  . 0 2 . 1
solution: |
  # . . # .
  . . # . .
  . # . . #
  . . . . .
  . # . # .
