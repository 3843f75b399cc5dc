# Puzzle 2 (attempt 3) of: gridpress generate heyawake --size 12x10 --difficulty 4 --seed 6034
genre: heyawake
difficulty: '4'
grid: |
  . . . . . . 4 . . .
  . . . . . . . . . .
  . . . . 2 . . . . .
  2 . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  2 . . . . . . . . .
  . . . 0 . . . . . .
  . . 2 . . . . . . .
  . . . . . 1 . . . 0
  . . . . . . 2 . . .
  . . 1 . . . . . . .
regions: |2
   A  A  B  B  C  C  D  D  E  F
   A  A  G  H  C  C  D  D  E  F
   A  A  G  H  I  I  D  D  J  F
   K  K  G  H  I  I  D  D  J  L
   K  K  G  M  N  N  O  O  J  L
   K  K  P  M  N  N  O  O  Q  L
   R  R  P  M  S  S  O  O  Q  T
   R  R  P  U  S  S  V  V  W  T
   R  R  X  U  S  S  V  V  W  T
   Y  Z  X AA AA AB  V  V  W AC
   Y  Z  X AA AA AB AD AD AD AC
   Y  Z AE AE AE AB AD AD AD AC
solution: |
  . # . . . . # . . #
  . . . # . . . # . .
  . # . . # . # . . #
  # . # . . # . # . .
  . . . # . . . . # .
  . # . . # . . # . .
  # . . # . . # . . #
  . # . . # . . # . .
  . . # . . . # . . #
  # . . # . # . . # .
  . . # . . . # . . .
  # . . . # . . . # .
