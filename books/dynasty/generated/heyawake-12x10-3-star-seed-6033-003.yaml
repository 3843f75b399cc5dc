# Puzzle 3 (attempt 3) of: gridpress generate heyawake --size 12x10 --difficulty 3 --seed 6033
genre: heyawake
difficulty: '3'
grid: |
  1 . 1 . . 3 . . 1 .
  . . 3 . . . . . . .
  2 0 . . . . . . 2 .
  . . . . . 1 . 1 . .
  . . . . . . . . . .
  . 0 . . . 2 . . . .
  0 . 2 . 2 . . . . .
  . 2 . . . 2 . . . .
  . . . . . . . . . .
  1 . . . . . . . . 2
  . . 2 . 0 . . . . .
  . 0 . . . . . . . .
regions: |2
   A  A  B  B  B  C  C  C  D  D
   A  A  E  E  F  C  C  C  D  D
   G  H  E  E  F  C  C  C  I  I
   G  H  E  E  F  J  J  K  I  I
   G  H  L  L  L  J  J  K  I  I
   G  M  L  L  L  N  N  K  O  O
   P  M  Q  Q  R  N  N  K  O  O
   P  S  Q  Q  R  T  T  T  U  U
   P  S  Q  Q  R  T  T  T  U  U
   V  S  Q  Q  R  W  W  X  X  Y
   V  S  Z  Z AA  W  W  X  X  Y
   V AB  Z  Z AA  W  W AC AC  Y
solution: |
  . . . . # . # . . #
  . # . # . . . # . .
  . . # . . # . . # .
  # . . # . . # . . .
  . . # . . . . # . #
  # . . . # . # . . .
  . . # . . # . . # .
  . # . . # . . # . .
  . . # . . # . . # .
  . # . . # . # . . #
  # . . # . . . # . .
  . . # . . # . . . #
