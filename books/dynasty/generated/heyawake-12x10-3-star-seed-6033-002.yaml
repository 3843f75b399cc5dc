# Puzzle 2 (attempt 2) of: gridpress generate heyawake --size 12x10 --difficulty 3 --seed 6033
genre: heyawake
difficulty: '3'
grid: |
  2 2 . . 2 . 2 . . .
  . . . . . . . . . .
  . 0 . . . . . . 0 .
  . . . 0 . . . 0 . .
  . . . . . . . . . .
  1 . . . . . . . . .
  . 3 . . . . 0 . . .
  . . . . . . . . . .
  . . . 2 . . . . . .
  0 0 . . . . . . . .
  . 1 . . . . . . 1 .
  . . . . . . . . . .
regions: |
  A B B B C C D D E E
  A B B B C C D D E E
  A F F F C C D D G G
  A H H I I J J K G G
  A H H L L J J K M M
  N H H L L J J K M M
  N O O P P P Q Q M M
  N O O P P P Q Q M M
  N O O R R R Q Q S S
  T U U R R R V W S S
  T X X X Y Y V W Z Z
  T X X X Y Y V W Z Z
solution: |
  # . . . . . # . . .
  . # . # . # . . . #
  . . . . # . . # . .
  # . # . . . # . . .
  . . . # . # . . # .
  # . . . # . # . . #
  . # . # . . . . # .
  . . # . . # . . . .
  . # . . # . . . # .
  . . . # . . . # . .
  . . # . . . # . . #
  . . . . # . . # . .
