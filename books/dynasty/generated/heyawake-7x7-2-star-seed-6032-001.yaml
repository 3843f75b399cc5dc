# Puzzle 1 (attempt 1) of: gridpress generate heyawake --size 7x7 --difficulty 2 --seed 6032
genre: heyawake
difficulty: '2'
grid: |
  2 . . . 0 . .
  . . . . . . .
  . . . . . . .
  2 . 0 . 3 . .
  . . . . . . .
  1 . . . 1 . .
  . . . . . 1 .
regions: |
  A A B B C C D
  A A B B C C D
  A A B B C C D
  E E F F G G G
  E E F F G G G
  H H F F I I I
  H H J J J K K
solution: |
  # . . # . . .
  . # . . . . #
  . . . # . . .
  # . . . # . #
  . # . . . # .
  . . . . # . .
  # . # . . . #
