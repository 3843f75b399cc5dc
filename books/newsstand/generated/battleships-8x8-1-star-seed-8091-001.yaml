# Puzzle 1 (attempt 1) of: gridpress generate battleships --size 8x8 --difficulty 1 --seed 8091
genre: battleships
difficulty: '1'
grid: |
  . . . . . . . .
  . . . . . # . .
  ^ . . . . . . .
  . . . . . . . ^
  . . < . . > . .
  ~ . . . . . . .
  . . . . . . . .
  . . . . . . . .
outside:
  - top: 5 0 3 2 2 3 1 4
    left: 1 4 1 2 5 1 1 5
fleet: 4 3 3 2 2 2 1 1 1 1
solution: |
  # . . . . . . .
  . . # . # # # .
  # . . . . . . .
  # . . . . . . #
  . . # # # # . #
  . . . . . . . #
  # . . . . . . .
  # . # # . # . #
