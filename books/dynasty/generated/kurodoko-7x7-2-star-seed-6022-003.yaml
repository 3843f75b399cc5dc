# Puzzle 3 (attempt 3) of: gridpress generate kurodoko --size 7x7 --difficulty 2 --seed 6022
genre: kurodoko
difficulty: '2'
grid: |
  . 3 7 . . . .
  4 . . 5 . . .
  . 7 . . . . .
  4 . 7 . 7 . 6
  . . . . . 5 .
  . . . 2 . . 7
  . . . . 4 6 .
solution: |
  . . . # . . .
  . # . . . # .
  . . . . . . .
  . # . . . # .
  # . . # . . .
  . . # . # . .
  . # . . . . #
