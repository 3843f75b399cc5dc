# Puzzle 1 (attempt 4) of: gridpress generate heyawake --size 7x7 --difficulty 1 --seed 6031
genre: heyawake
difficulty: '1'
grid: |
  . . . 2 . 1 .
  . . . . . . .
  . . . . . 2 .
  . . . . . . .
  . . . 2 . . .
  1 . . . . 1 .
  . . . . . . .
regions: |
  A A A B B C C
  A A A B B C C
  D D D B B E F
  G G H B B E F
  G G H I I E F
  J J J I I K K
  J J J L L K K
solution: |
  . . . . # . #
  . # . # . . .
  # . . . . # .
  . . # . . . #
  . # . # . # .
  . . . . # . .
  . . # . . . #
