# Puzzle 3 (attempt 4) of: gridpress generate heyawake --size 7x7 --difficulty 2 --seed 6032
genre: heyawake
difficulty: '2'
grid: |
  . . . 1 . . .
  0 . . . . . .
  . . . 1 3 . .
  . . . . . . .
  . . . . . . .
  . . . . . 2 .
  1 . . . . . .
regions: |
  A A A B B C C
  D D D B B C C
  E E E F G G G
  E E E F G G G
  E E E F H H H
  I I I J J K K
  L L L J J K K
solution: |
  . # . . . # .
  . . . # . . .
  # . # . . # .
  . . . . # . #
  . # . # . . .
  # . . . . # .
  . . # . . . #
