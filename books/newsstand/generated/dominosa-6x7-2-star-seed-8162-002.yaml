# Puzzle 2 (attempt 2) of: gridpress generate dominosa --size 6x7 --difficulty 2 --seed 8162
genre: dominosa
difficulty: '2'
grid: |
  5 5 2 2 1 3 0
  1 5 3 3 4 1 5
  1 4 0 1 0 0 4
  0 4 0 3 3 5 2
  2 4 1 2 3 1 3
  2 2 5 0 5 4 4
solution: |2
   1  1  2  3  3  4  4
   5  6  2  7  7  8  8
   5  6  9 10 10 11 12
  13 13  9 14 14 11 12
  15 16 16 17 18 19 19
  15 20 20 17 18 21 21
