# Puzzle 2 (attempt 2) of: gridpress generate binairo --size 8x8 --difficulty 2 --seed 8082
genre: binairo
difficulty: '2'
grid: |
  . . . 1 . . . .
  1 . . . . 1 . .
  . 0 . . . . 0 .
  . 0 . 1 . . . 1
  0 . . . . . . 1
  . 0 . 1 . . 1 .
  0 . 1 . . . 1 .
  . 1 . 1 . . . .
solution: |
  0 1 0 1 0 0 1 1
  1 1 0 0 1 1 0 0
  1 0 1 0 1 1 0 0
  0 0 1 1 0 0 1 1
  0 1 0 0 1 1 0 1
  1 0 1 1 0 0 1 0
  0 0 1 0 1 0 1 1
  1 1 0 1 0 1 0 0
