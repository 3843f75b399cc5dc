# Puzzle 1 (attempt 1) of: gridpress generate heyawake --size 8x8 --difficulty 3 --seed 1022
genre: heyawake
title: The East Wing
difficulty: '3'
grid: |
  0 . . . . 2 . .
  . . . . . . . .
  . 1 . . . 1 . .
  . . . . . 3 . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  2 . . . . . . .
regions: |
  A A B B B C C C
  A A B B B C C C
  D E B B B F F F
  D E G G H I I I
  D E G G H I I I
  D E G G H J J J
  D K K K L J J J
  M M M M L N N N
solution: |
  . . . . . # . .
  . . . # . . . #
  . . # . . # . .
  # . . # . . # .
  . . # . . # . #
  . # . # . . . .
  . . . . # . # .
  # . # . . # . .
