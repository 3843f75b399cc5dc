# Puzzle 2 (attempt 2) of: gridpress generate kurodoko --size 7x7 --difficulty 2 --seed 6022
genre: kurodoko
difficulty: '2'
grid: |
  . 8 3 . 2 . .
  8 . . . . . .
  . . . . . . 4
  . . 6 . 5 . .
  6 . . . . . .
  . . . . . . 3
  . . 3 . 4 3 .
solution: |
  # . . # . # .
  . . . . . . .
  . . # . # . .
  # . . . . . #
  . . . . # . .
  . . # . . # .
  . . . # . . .
