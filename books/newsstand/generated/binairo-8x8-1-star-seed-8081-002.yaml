# Puzzle 2 (attempt 2) of: gridpress generate binairo --size 8x8 --difficulty 1 --seed 8081
genre: binairo
difficulty: '1'
grid: |
  . . 1 . . . 1 1
  1 . . 1 . . 0 1
  . . . . 1 . . .
  . . 0 . 1 . . .
  . . . . . . 1 1
  . . . . . 1 1 .
  . . . . . . . .
  . 0 1 . . . . 1
solution: |
  0 0 1 1 0 0 1 1
  1 0 0 1 0 1 0 1
  0 1 1 0 1 0 1 0
  1 1 0 0 1 1 0 0
  0 0 1 1 0 0 1 1
  0 1 0 1 0 1 1 0
  1 1 0 0 1 1 0 0
  1 0 1 0 1 0 0 1
