# Puzzle 1 (attempt 1) of: gridpress generate heyawake --size 12x10 --difficulty 5 --seed 6035
genre: heyawake
difficulty: '5'
grid: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . 0 . .
  . . . . . 1 . . . .
  . . . . . . . . . .
  . . . 1 . . . . . .
  . . . . . . . . 2 .
  . . . . . 1 . . . .
  . . . . . . . . . .
  . . . . 0 . 2 . . 0
  . . . . . . . . . .
  2 . . . . . . . . .
regions: |2
   A  B  C  C  D  E  E  F  F  F
   A  B  C  C  D  E  E  G  G  G
   A  B  H  H  D  E  E  I  J  J
   K  K  H  H  L  M  M  M  J  J
   K  K  H  H  L  N  O  O  P  P
   Q  Q  Q  R  L  N  O  O  P  P
   Q  Q  Q  R  S  N  T  T  U  U
   V  V  V  R  S  W  W  W  U  U
   V  V  V  X  S  W  W  W  U  U
   Y  Y  Y  X  Z  Z AA AA AA AB
   Y  Y  Y AC  Z  Z AD AD AE AB
  AF AF AF AC AG AG AD AD AE AB
solution: |
  # . . # . . . # . .
  . . # . . # . . . #
  # . . . # . # . # .
  . . . # . . . # . .
  . # . . . # . . # .
  . . . # . . # . . .
  # . . . # . . # . #
  . . # . . # . . # .
  . # . . # . . . . .
  . . # . . . # . # .
  . . . # . . . # . .
  # . # . . # . . # .
