# Puzzle 2 (attempt 4) of: gridpress generate tents --size 8x8 --difficulty 1 --seed 8101
genre: tents
difficulty: '1'
grid: |
  . . T . T . T .
  T . . . . . . .
  . T . . . . . .
  . . . T . T . .
  . . . . . . . .
  . T . . . . . .
  T . . T . . T .
  . . T . . . . .
outside:
  - top: 2 2 1 2 1 1 2 1
    left: 3 0 2 2 1 1 0 3
solution: |
  . # . . . # . #
  . . . . . . . .
  # . # . . . . .
  . . . . # . # .
  . # . . . . . .
  . . . # . . . .
  . . . . . . . .
  # . . # . . # .
