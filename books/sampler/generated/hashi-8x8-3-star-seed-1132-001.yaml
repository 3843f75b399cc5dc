# Puzzle 1 (attempt 5) of: gridpress generate hashi --size 8x8 --difficulty 3 --seed 1132
genre: hashi
title: Archipelago
difficulty: '3'
grid: |
  2 . 4 . . 4 . 1
  . . . . . . . .
  2 . . 2 . 4 . 2
  . . 3 . . . . .
  3 . . . . 1 . 3
  . . 2 . . . . .
  3 . . . 2 . 1 .
  . 2 . 3 . 2 . 2
solution: |
  2 - 4 = = 4 - 1
  | . | . . | . .
  2 . | 2 = 4 - 2
  | . 3 . . . . |
  3 . H . . 1 - 3
  H . 2 . . . . |
  3 - - - 2 - 1 |
  . 2 = 3 - 2 - 2
