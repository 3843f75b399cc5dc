# Puzzle 2 (attempt 5) of: gridpress generate heyawake --size 12x10 --difficulty 2 --seed 6036
genre: heyawake
difficulty: '2'
grid: |
  1 1 . 1 . . 2 . 0 2
  . . . . . . . . . .
  . . . 1 . 2 . 0 . .
  . . . . . . . . 2 .
  . 1 . . . . . . . .
  . 2 1 . 1 . 1 . . .
  . . . . . . . . 0 .
  1 . 2 . . . . 1 . .
  . . 1 . . . . . . .
  . . . . . 1 . 1 1 .
  . . . . . . . . . .
  . . . . . 1 . . 1 .
regions: |2
   A  B  B  C  C  C  D  D  E  F
   A  B  B  C  C  C  D  D  E  F
   A  G  G  H  H  I  I  J  E  F
   A  G  G  H  H  I  I  J  K  K
   L  M  M  M  M  I  I  J  K  K
   L  N  O  O  P  P  Q  Q  K  K
   L  N  O  O  P  P  Q  Q  R  R
   S  N  T  T  T  U  U  V  R  R
   S  N  W  W  W  U  U  V  R  R
   S  X  W  W  W  Y  Y  Z AA AA
   S  X AB AB AC  Y  Y  Z AA AA
  AD  X AB AB AC AE AE  Z AF AF
solution: |
  . . # . . . # . . #
  # . . . # . . # . .
  . . # . . . # . . #
  . # . . # . . . # .
  # . . # . . # . . .
  . . # . . # . . . #
  . # . . . . # . . .
  . . # . # . . # . .
  . # . # . . # . . .
  # . . . . # . . # .
  . . # . # . . # . .
  # . . # . . # . . #
