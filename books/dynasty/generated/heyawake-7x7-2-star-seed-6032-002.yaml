# Puzzle 2 (attempt 3) of: gridpress generate heyawake --size 7x7 --difficulty 2 --seed 6032
genre: heyawake
difficulty: '2'
grid: |
  0 . 2 . 2 . .
  . . . . . . .
  . . 1 . . . .
  1 . . . . . 2
  . . . . . . .
  . . 1 . . . .
  . . . . 0 . .
regions: |
  A A B B C C D
  A A B B C C D
  A A E F C C D
  G G E F H H I
  G G E F H H I
  J J K K H H I
  J J K K L L L
solution: |
  . . # . . # .
  . . . # . . .
  . . # . . # .
  . # . . # . #
  . . . # . . .
  # . . . # . #
  . . # . . . .
