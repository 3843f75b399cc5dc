# Puzzle 1 (attempt 1) of: gridpress generate battleships --size 8x8 --difficulty 3 --seed 8093
genre: battleships
difficulty: '3'
grid: |
  . . . . . . . .
  . . . . . . . .
  v . . . . . . .
  . . . . . . . .
  . ~ . . . . ~ .
  . . . . > . . .
  . . . . . . . .
  . . . . . . . .
outside:
  - top: 5 1 0 5 2 2 2 3
    left: 3 3 3 3 1 3 3 1
fleet: 4 3 3 2 2 2 1 1 1 1
solution: |
  # . . # . # . .
  # . . # . . . #
  # . . # . . . #
  . . . # . # . #
  # . . . . . . .
  . . . # # . # .
  # # . . . . # .
  . . . . # . . .
