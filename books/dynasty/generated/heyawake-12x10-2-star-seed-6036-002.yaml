# Puzzle 2 (attempt 3) of: gridpress generate heyawake --size 12x10 --difficulty 2 --seed 6036
genre: heyawake
difficulty: '2'
grid: |
  0 . . . . 2 . . 0 .
  . . . . . . . . . .
  . . . . . 0 . . . .
  . . . 0 . . . . . .
  . . . . . . . . 2 .
  . . . . . . . . . .
  . . . . . . 1 . . .
  . . . . . . . . . .
  2 . . . . . . . . .
  . . . . . 0 . . 0 .
  2 . . . . . . . . .
  . . . 1 . . . . . .
regions: |2
   A  A  A  B  B  C  C  C  D  D
   A  A  A  B  B  C  C  C  D  D
   E  E  E  B  B  F  F  F  G  G
   H  H  H  I  I  I  J  K  G  G
   H  H  H  I  I  I  J  K  L  L
   M  M  M  N  N  N  J  K  L  L
   M  M  M  O  P  Q  R  R  S  S
   T  T  T  O  P  Q  R  R  S  S
   U  U  U  O  P  Q  R  R  S  S
   U  U  U  V  V  W  X  X  Y  Y
   Z  Z  Z  V  V  W  X  X  Y  Y
   Z  Z  Z AA AA  W AB AB  Y  Y
solution: |
  . . . . # . . . . .
  . . . . . # . # . .
  # . # . # . . . # .
  . # . . . . # . . .
  . . # . . . . # . #
  # . . # . # . . # .
  . # . . # . . # . .
  . . # . . # . . . #
  # . . . # . . . # .
  . . # . . . # . . .
  . # . . # . . # . .
  # . . # . . # . . .
