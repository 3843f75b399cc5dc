# Puzzle 1 (attempt 1) of: gridpress generate battleships --size 8x8 --difficulty 2 --seed 8092
genre: battleships
difficulty: '2'
grid: |
  . . . . . . . .
  . ^ . . . . . .
  . . . . . . . .
  . . . . . . . >
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . > .
outside:
  - top: 2 3 2 1 4 2 4 2
    left: 0 4 1 4 2 3 3 3
fleet: 4 3 3 2 2 2 1 1 1 1
solution: |
  . . . . . . . .
  . # . # # . # .
  . # . . . . . .
  . . . . # # # #
  # . # . . . . .
  . . . . # . # #
  # # # . . . . .
  . . . . # # # .
