# Puzzle 1 (attempt 1) of: gridpress generate tents --size 10x10 --difficulty 4 --seed 8104
genre: tents
difficulty: '4'
grid: |
  . . T . . . T . . .
  T . . T . . . . . .
  . T . . T . . . . T
  . . . . . . . T . .
  . . . . T . . . . .
  . . . T . T . T . .
  . T . . . . . . . T
  . . T . T . . . . .
  T . . . . . . T . .
  . T . . . T . . . .
outside:
  - top: 3 2 2 3 1 3 1 2 1 2
    left: 3 0 4 1 1 2 3 1 3 2
solution: |
  . # . # . # . . . .
  . . . . . . . . . .
  # . # . . # . # . .
  . . . . . . . . . #
  . . . # . . . . . .
  . # . . . . . . . #
  . . . # . # . # . .
  # . . . . . . . . .
  . . # . # . . . # .
  # . . . . . # . . .
