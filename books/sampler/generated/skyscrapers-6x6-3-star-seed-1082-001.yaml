# Puzzle 1 (attempt 1) of: gridpress generate skyscrapers --size 6x6 --difficulty 3 --seed 1082
genre: skyscrapers
title: Skyline
difficulty: '3'
grid: |
  3 . . . . .
  1 . . . . .
  . 2 . . . .
  . . . . . .
  . . . 3 . .
  . . . . . .
outside:
  - top: . 3 . . . .
    bottom: . . . . 3 5
    left: 2 4 . . 1 .
    right: 2 . 2 . 4 3
solution: |
  3 1 6 4 2 5
  1 3 2 5 4 6
  5 2 3 1 6 4
  4 6 1 2 5 3
  6 4 5 3 1 2
  2 5 4 6 3 1
