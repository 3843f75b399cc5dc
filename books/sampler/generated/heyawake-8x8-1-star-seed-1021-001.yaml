# Puzzle 1 (attempt 2) of: gridpress generate heyawake --size 8x8 --difficulty 1 --seed 1021
genre: heyawake
title: Open House
difficulty: '1'
grid: |
  1 . . . 1 . . .
  0 . . 0 . . . .
  2 . 1 . 2 . 2 .
  . . . . . . . .
  0 . . . . . . .
  . . 2 . 2 . . 2
  1 . . . . . . .
  . . . . . . . .
regions: |
  A A A A B B C C
  D D D E B B C C
  F F G E H H I I
  F F G E H H I I
  J J G K H H I I
  J J L K M M M N
  O O L K M M M N
  O O L P M M M N
solution: |
  . # . . . . # .
  . . . . # . . .
  # . # . . # . #
  . # . . # . . .
  . . . # . . # .
  . . # . . # . #
  # . . # . . . .
  . . # . . # . #
