genre: kurodoko
difficulty: '1'
grid: |
  . 3 . . .
  4 . . . .
  3 . . . 7
  . . . . 9
  . . . 5 .
solution: |
  # . . # .
  . . # . .
  . # . . .
  . . . . .
  # . # . .
