# Puzzle 1 (attempt 1) of: gridpress generate skyscrapers --size 6x6 --difficulty 1 --seed 1080
genre: skyscrapers
difficulty: '1'
grid: |
  . . . 3 . .
  . . . . . .
  . 2 . . 1 .
  . . . . . .
  . . . . 4 3
  . . . . . 1
outside:
  - top: 2 2 2 3 3 1
    bottom: 1 3 2 3 3 5
    left: 2 2 2 4 3 1
    right: 1 3 2 2 3 4
solution: |
  5 1 4 3 2 6
  3 6 1 4 5 2
  4 2 3 6 1 5
  1 3 2 5 6 4
  2 5 6 1 4 3
  6 4 5 2 3 1
