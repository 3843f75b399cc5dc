# Puzzle 1 (attempt 1) of: gridpress generate dominosa --size 6x7 --difficulty 1 --seed 8161
genre: dominosa
difficulty: '1'
grid: |
  1 0 4 3 0 5 1
  4 0 3 1 0 5 1
  2 5 3 4 4 2 1
  4 5 5 0 2 3 5
  1 3 4 2 3 2 2
  5 2 4 0 0 3 1
solution: |2
   1  1  2  2  3  4  5
   6  6  7  8  3  4  5
   9  9  7  8 10 11 11
  12 12 13 13 10 14 14
  15 16 17 18 19 20 20
  15 16 17 18 19 21 21
