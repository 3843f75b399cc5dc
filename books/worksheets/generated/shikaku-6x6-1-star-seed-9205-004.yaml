# Puzzle 4 (attempt 4) of: gridpress generate shikaku --size 6x6 --difficulty 1 --seed 9205
genre: shikaku
difficulty: '1'
grid: |
  6 . . . . 3
  . . . . . 2
  . . . 4 . .
  . . 4 . . .
  6 . . . . .
  2 . . . . 9
solution: |
  1 1 1 2 2 2
  1 1 1 3 3 4
  5 5 6 3 3 4
  5 5 6 7 7 7
  5 5 6 7 7 7
  8 8 6 7 7 7
