# Puzzle 1 (attempt 1) of: gridpress generate tents --size 8x8 --difficulty 2 --seed 8102
genre: tents
difficulty: '2'
grid: |
  . . T . . . . T
  . T . . . . . .
  . . . . . . T .
  T . . . . . . .
  . . . . . T . .
  . T . T . . . T
  . . . . . T . .
  . . . T . . T .
outside:
  - top: 2 1 2 1 1 1 3 1
    left: 2 1 0 2 1 3 0 3
solution: |
  . . . # . . # .
  # . . . . . . .
  . . . . . . . .
  . # . . . . # .
  . . . . # . . .
  # . # . . . # .
  . . . . . . . .
  . . # . . # . #
