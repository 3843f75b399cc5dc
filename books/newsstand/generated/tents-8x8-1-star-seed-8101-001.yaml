# Puzzle 1 (attempt 3) of: gridpress generate tents --size 8x8 --difficulty 1 --seed 8101
genre: tents
difficulty: '1'
grid: |
  . . . . . T . .
  . . . T . . . .
  T . . . . . . T
  . . . . T . . .
  . . T . . T . .
  T . . . . . T .
  . . . . . . . .
  . T . T . T . .
outside:
  - top: 2 1 2 2 0 1 2 2
    left: 2 0 1 3 1 2 0 3
solution: |
  . . . # . . # .
  . . . . . . . .
  . # . . . . . .
  . . . # . # . #
  # . . . . . . .
  . . # . . . . #
  . . . . . . . .
  # . # . . . # .
