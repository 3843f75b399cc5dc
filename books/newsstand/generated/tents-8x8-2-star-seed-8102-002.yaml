# Puzzle 2 (attempt 2) of: gridpress generate tents --size 8x8 --difficulty 2 --seed 8102
genre: tents
difficulty: '2'
grid: |
  T . . . T . . .
  . . . . . . . .
  . T . . . . T .
  . . . . T . . T
  T . . . . . . .
  . . . T . . T .
  . . . . . . . T
  . . T . T . . .
outside:
  - top: 1 2 0 2 1 3 0 3
    left: 1 1 1 2 2 2 0 3
solution: |
  . # . . . . . .
  . . . . # . . .
  . . . . . . . #
  . # . . . # . .
  . . . # . . . #
  # . . . . # . .
  . . . . . . . .
  . . . # . # . #
