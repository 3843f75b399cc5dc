genre: smullyanic-dynasty
difficulty: '1'
grid: |
  1 2 2 1 1
  2 5 3 0 1
  1 2 3 3 2
  1 2 3 0 1
  1 0 2 1 1
solution: |
  # . . . .
  . # . # .
  . . # . .
  . . . # .
  . # . . .
