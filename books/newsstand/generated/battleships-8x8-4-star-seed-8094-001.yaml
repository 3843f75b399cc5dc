# Puzzle 1 (attempt 1) of: gridpress generate battleships --size 8x8 --difficulty 4 --seed 8094
genre: battleships
difficulty: '4'
grid: |
  . . . . . < . .
  . . . . . . . .
  . . . . < . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . > .
outside:
  - top: 3 2 5 1 2 3 3 1
    left: 4 0 6 0 4 1 2 3
fleet: 4 3 3 2 2 2 1 1 1 1
solution: |
  # . # . . # # .
  . . . . . . . .
  # # # . # # # .
  . . . . . . . .
  . # # # # . . .
  . . . . . . . #
  # . # . . . . .
  . . # . . # # .
