# Puzzle 1 (attempt 1) of: gridpress generate shikaku --size 6x6 --difficulty 1 --seed 9205
genre: shikaku
difficulty: '1'
grid: |
  4 . . 6 . .
  . . . . . .
  . . . 6 . 5
  3 . 6 . . .
  . . . . . .
  . . 4 . . 2
solution: |
  1 1 2 2 2 3
  1 1 2 2 2 3
  4 5 5 6 6 3
  4 5 5 6 6 3
  4 5 5 6 6 3
  7 7 7 7 8 8
