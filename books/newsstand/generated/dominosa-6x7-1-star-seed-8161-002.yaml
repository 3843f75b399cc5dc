# Puzzle 2 (attempt 2) of: gridpress generate dominosa --size 6x7 --difficulty 1 --seed 8161
genre: dominosa
difficulty: '1'
grid: |
  4 5 2 2 4 1 5
  0 3 0 2 4 0 0
  3 3 2 1 1 1 4
  2 0 3 0 4 2 3
  4 1 1 5 2 0 4
  5 3 5 5 5 3 1
solution: |2
   1  2  2  3  4  5  5
   1  6  7  3  4  8  8
   9  6  7 10 10 11 12
   9 13 14 15 16 11 12
  17 13 14 15 16 18 19
  17 20 20 21 21 18 19
