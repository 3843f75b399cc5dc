# Puzzle 1 (attempt 1) of: gridpress generate heyawake --size 12x10 --difficulty 4 --seed 6034
genre: heyawake
difficulty: '4'
grid: |
  2 . 0 2 . . . 1 . 2
  . . . . . . . . . .
  . . 2 . . . . . . .
  1 . . . 2 . . 1 . .
  . . . . . . . . . .
  . . . . 1 . . . . .
  2 . . . 1 . . . . .
  . . . . . 2 . 1 . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . 2 . .
  2 . . . . . . . . .
regions: |2
   A  A  B  C  C  D  D  E  E  F
   A  A  B  C  C  D  D  E  E  F
   A  A  G  G  H  H  H  H  H  F
   I  I  G  G  J  J  J  K  K  F
   I  I  G  G  J  J  J  K  K  F
   I  I  L  L  M  N  N  O  O  O
   P  Q  L  L  R  N  N  O  O  O
   P  Q  L  L  R  S  S  T  T  T
   P  U  U  U  R  S  S  T  T  T
   V  V  V  W  W  X  Y  Z  Z  Z
   V  V  V  W  W  X  Y AA AA AA
  AB AB AB  W  W  X  Y AA AA AA
solution: |
  . # . . # . . . . #
  . . . # . # . . # .
  # . # . . . # . . .
  . . . . # . . # . .
  . . # . . # . . . #
  . # . . # . . . # .
  # . . # . . . # . .
  . . # . # . # . . .
  # . . . . # . . # .
  . # . # . . # . . #
  . . . . # . . # . .
  # . # . . # . . . #
