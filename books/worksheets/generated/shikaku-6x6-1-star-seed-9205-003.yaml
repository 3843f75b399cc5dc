# Puzzle 3 (attempt 3) of: gridpress generate shikaku --size 6x6 --difficulty 1 --seed 9205
genre: shikaku
difficulty: '1'
grid: |
  . 4 . 9 . .
  . . . . . .
  2 . . . . 3
  4 . . . . 8
  . . . . . .
  . . 4 . 2 .
solution: |
  1 1 2 2 2 3
  1 1 2 2 2 3
  4 4 2 2 2 3
  5 5 6 6 6 6
  5 5 6 6 6 6
  7 7 7 7 8 8
