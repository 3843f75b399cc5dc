# Puzzle 2 (attempt 2) of: gridpress generate battleships --size 8x8 --difficulty 2 --seed 8092
genre: battleships
difficulty: '2'
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . # . . . . .
  . . . . . . . .
  . . . . o . . .
  . . . . . . . .
  . . . . o . . .
outside:
  - top: 4 2 5 0 2 2 5 0
    left: 5 0 4 1 3 3 1 3
fleet: 4 3 3 2 2 2 1 1 1 1
solution: |
  # # # . . # # .
  . . . . . . . .
  # . # . . # # .
  . . # . . . . .
  # . # . . . # .
  . . # . # . # .
  . . . . . . # .
  # # . . # . . .
