# Puzzle 1 (attempt 2) of: gridpress generate hashi --size 8x8 --difficulty 1 --seed 1131
genre: hashi
title: Harbour
difficulty: '1'
grid: |
  4 . . . 3 . . 3
  . . 2 . . . . .
  . . . . . 4 . 6
  4 . 4 . 1 . . .
  . 1 . . . 4 . 5
  5 . . 2 . . . .
  . 2 . . . 4 . 4
  3 . . 2 . . 1 .
solution: |
  4 = = = 3 - - 3
  H . 2 . . . . H
  H . H . . 4 = 6
  4 - 4 - 1 H . H
  | 1 - - - 4 - 5
  5 = = 2 . . . H
  H 2 = = = 4 = 4
  3 - - 2 - - 1 .
