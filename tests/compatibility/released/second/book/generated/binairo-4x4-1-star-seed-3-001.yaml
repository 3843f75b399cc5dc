# Puzzle 1 (attempt 1) of: gridpress generate binairo --size 4x4 --difficulty 1 --seed 3
genre: binairo
difficulty: '1'
grid: |
  0 . . .
  . 1 1 .
  . 1 . .
  . . . .
solution: |
  0 0 1 1
  0 1 1 0
  1 1 0 0
  1 0 0 1
