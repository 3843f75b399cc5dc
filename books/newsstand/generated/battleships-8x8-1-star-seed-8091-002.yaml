# Puzzle 2 (attempt 2) of: gridpress generate battleships --size 8x8 --difficulty 1 --seed 8091
genre: battleships
difficulty: '1'
grid: |
  o . o . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . >
  . . . . . . . .
  . . . . . > . .
  . . . . . . . .
  . . . . < > . .
outside:
  - top: 5 1 2 1 4 3 3 1
    left: 3 2 0 6 0 4 1 4
fleet: 4 3 3 2 2 2 1 1 1 1
solution: |
  # . # . . . # .
  . . . . # . # .
  . . . . . . . .
  # # . . # # # #
  . . . . . . . .
  # . . # # # . .
  # . . . . . . .
  # . # . # # . .
