# Puzzle 1 (attempt 1) of: gridpress generate dominosa --size 6x7 --difficulty 2 --seed 8162
genre: dominosa
difficulty: '2'
grid: |
  5 1 1 3 5 0 1
  2 4 4 2 0 3 2
  3 0 4 0 0 4 2
  2 0 1 3 3 4 1
  2 4 4 0 5 5 2
  3 1 1 5 5 3 5
solution: |2
   1  2  2  3  4  5  5
   1  6  6  3  4  7  8
   9  9 10 11 11  7  8
  12 12 10 13 13 14 15
  16 16 17 17 18 14 15
  19 19 20 20 18 21 21
