# Puzzle 1 (attempt 1) of: gridpress generate skyscrapers --size 6x6 --difficulty 2 --seed 1081
genre: skyscrapers
title: High Street
difficulty: '2'
grid: |
  3 . . . . .
  . . . . . .
  . . . . . 2
  . . . . . .
  . . . . . .
  . . . . . .
outside:
  - top: . 2 3 4 1 3
    bottom: . 3 2 . 4 .
    left: . 1 . 3 . 4
    right: . 2 . 4 3 .
solution: |
  3 5 1 2 6 4
  6 2 4 3 1 5
  4 6 3 1 5 2
  2 4 6 5 3 1
  5 1 2 6 4 3
  1 3 5 4 2 6
