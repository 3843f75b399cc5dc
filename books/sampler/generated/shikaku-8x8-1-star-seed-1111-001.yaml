# Puzzle 1 (attempt 1) of: gridpress generate shikaku --size 8x8 --difficulty 1 --seed 1111
genre: shikaku
title: Allotments
difficulty: '1'
grid: |
  6 . . . . . . .
  . . . 2 . . . .
  . 3 . . . . 8 6
  . 6 . . 6 . . .
  . . . 4 . . 2 .
  3 4 . . . . 2 .
  . . . . 5 . . .
  . . . . . . . 7
solution: |2
   1  1  1  2  3  4  4  5
   1  1  1  2  3  4  4  5
   6  6  6  7  3  4  4  5
   8  8  8  7  3  4  4  5
   8  8  8  7  3  9  9  5
  10 11 11  7  3 12 12  5
  10 11 11 13 13 13 13 13
  10 14 14 14 14 14 14 14
