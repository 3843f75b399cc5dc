genre: hitori
difficulty: '1'
grid: |
  2 1 2 4 2
  5 5 2 3 1
  3 1 1 4 4
  5 3 5 1 2
  2 4 5 2 4
solution: |
  . . # . #
  # . . . .
  . # . # .
  . . # . .
  # . . . #
