genre: heyawake
title: Eleven Rooms
grid: |
  1 . . 3 . 2 .
  . . . . . . .
  0 . . . . . .
  . . 0 . . . .
  . . . . . . .
  0 . . . . . .
  . . . . . . .
regions: |
  A A B C C D D
  A A B C C D D
  E E B C C D D
  F F G G G H H
  F F G G G H H
  I I J J J K K
  I I J J J K K
solution: |
  . . . # . . #
  . # . . # . .
  . . . # . . #
  # . . . . # .
  . # . . . . .
  . . # . # . .
  . . . . . # .
