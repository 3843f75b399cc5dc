# Puzzle 1 (attempt 2) of: gridpress generate heyawake --size 12x10 --difficulty 2 --seed 6036
genre: heyawake
difficulty: '2'
grid: |
  . . . 2 . . . . . .
  . . . . . . . . . .
  0 . . . . . . . . .
  . . . . 2 . . . 1 .
  . . . . . . . . . .
  4 . . . . . . . 0 .
  . . . . . . 4 . . .
  . . . . . . . . . .
  1 . . . . . . . . .
  . . . . . . . . . .
  . . . . . . 0 . . .
  1 . . 2 . . . . 1 .
regions: |2
   A  A  B  C  D  D  E  E  F  G
   A  A  B  C  D  D  E  E  F  G
   H  H  B  C  I  I  J  J  F  G
   K  K  L  L  M  M  J  J  N  N
   K  K  L  L  M  M  O  O  N  N
   P  P  P  Q  Q  R  O  O  S  S
   P  P  P  Q  Q  R  T  T  S  S
   P  P  P  U  U  R  T  T  S  S
   V  V  V  U  U  R  T  T  W  W
   X  X  X  Y  Y  Y  T  T  W  W
   X  X  X  Y  Y  Y  Z  Z  W  W
  AA AA AA AB AB AB  Z  Z AC AC
solution: |
  . . . # . . . . # .
  # . # . . # . # . .
  . . . # . . # . . #
  . # . . # . . # . .
  . . . # . # . . # .
  # . # . . . # . . .
  . . . . # . . # . .
  # . # . . . # . . .
  . # . . # . . # . #
  . . . # . . # . . .
  . . # . . . . . # .
  # . . # . # . . . #
