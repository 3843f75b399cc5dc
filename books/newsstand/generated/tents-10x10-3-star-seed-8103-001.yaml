# Puzzle 1 (attempt 1) of: gridpress generate tents --size 10x10 --difficulty 3 --seed 8103
genre: tents
difficulty: '3'
grid: |
  . . . . . . T . T .
  . . T . . . . . T .
  . . . T . T . . . .
  T . . . . . . . . .
  . . . . T . T . . .
  . . . . . . . T . .
  T . . T . . . . . T
  . T . . . . T . . .
  T . . . T . . . . .
  . . T . . T . T . .
outside:
  - top: 3 2 2 1 2 1 3 1 3 2
    left: 2 2 1 3 0 3 2 2 1 4
solution: |
  . . . . . . . # . #
  . # . . . # . . . .
  . . . . . . . . # .
  . # . # . . # . . .
  . . . . . . . . . .
  # . . . # . . . # .
  . . # . . . # . . .
  # . . . . . . . . #
  . . # . . . . . . .
  # . . . # . # . # .
