# Puzzle 1 (attempt 1) of: gridpress generate dominosa --size 7x8 --difficulty 3 --seed 8163
genre: dominosa
difficulty: '3'
grid: |
  6 3 4 3 4 2 1 1
  6 4 5 2 4 6 4 0
  5 0 2 1 3 3 1 0
  4 3 2 0 2 3 1 5
  4 0 6 6 3 0 6 5
  5 5 6 0 6 2 3 2
  0 1 1 5 2 4 5 1
solution: |2
   1  1  2  3  4  5  6  6
   7  7  2  3  4  5  8  9
  10 10 11 12 12 13  8  9
  14 14 11 15 15 13 16 16
  17 17 18 18 19 19 20 20
  21 21 22 23 23 24 25 26
  27 27 22 28 28 24 25 26
