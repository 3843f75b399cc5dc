# Puzzle 4 (attempt 6) of: gridpress generate heyawake --size 7x7 --difficulty 2 --seed 6032
genre: heyawake
difficulty: '2'
grid: |
  . . . . . . .
  . . . . . . .
  0 . . 3 . . .
  . . . . . . .
  . . . . . . .
  2 . . . 0 . .
  . . . . . . .
regions: |
  A A A B B C C
  A A A B B C C
  D D E F F G H
  I I E F F G H
  I I E F F G H
  J J K K L L M
  J J K K L L M
solution: |
  . . . # . . .
  . # . . . # .
  . . # . # . .
  # . . # . . #
  . . # . # . .
  . # . . . . #
  # . . # . . .
