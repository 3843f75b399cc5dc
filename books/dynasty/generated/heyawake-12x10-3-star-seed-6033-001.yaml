# Puzzle 1 (attempt 1) of: gridpress generate heyawake --size 12x10 --difficulty 3 --seed 6033
genre: heyawake
difficulty: '3'
grid: |
  . . 1 . . 2 . . . .
  . . . . . . . . . .
  . . 5 . . . . . . 2
  . . . . . . . . . .
  . . . . . . . 1 . .
  . . . . . . . . . .
  . . . . . . . . . .
  2 . . . . . . . . .
  . . . . . . 2 . . 2
  . . . . . . . 2 . .
  . . 0 . . . . . . .
  . . . . . . . . . .
regions: |2
   A  A  B  B  B  C  C  D  D  D
   A  A  B  B  B  C  C  D  D  D
   E  E  F  F  F  C  C  G  G  H
   E  E  F  F  F  I  I  G  G  H
   J  J  F  F  F  I  I  K  K  H
   J  J  L  L  M  M  N  K  K  O
   J  J  L  L  M  M  N  K  K  O
   P  P  Q  R  R  R  N  S  S  O
   P  P  Q  R  R  R  T  S  S  U
   V  V  Q  W  W  X  T  Y  Y  U
   V  V  Z  W  W  X  T  Y  Y  U
   V  V  Z AA AA  X AB  Y  Y  U
solution: |
  . . . # . # . . . .
  . # . . . . # . # .
  . . # . # . . . . #
  # . . # . . . # . .
  . . # . # . # . . #
  . # . . . # . . # .
  . . . # . . # . . .
  . # . . # . . # . .
  # . . # . . # . . #
  . . # . . # . . # .
  . . . # . . # . . .
  . # . . # . . # . #
