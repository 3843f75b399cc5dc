# Puzzle 1 (attempt 1) of: gridpress generate dominosa --size 7x8 --difficulty 4 --seed 8164
genre: dominosa
difficulty: '4'
grid: |
  6 2 4 1 6 2 5 0
  5 3 4 5 5 1 5 0
  4 0 4 4 5 4 4 1
  1 3 2 2 1 6 6 2
  1 0 0 2 0 3 6 6
  5 5 2 1 1 6 4 3
  3 3 3 3 0 2 0 6
solution: |2
   1  2  2  3  3  4  4  5
   1  6  6  7  7  8  9  5
  10 10 11 11 12  8  9 13
  14 15 15 16 12 17 17 13
  14 18 19 16 20 20 21 22
  23 18 19 24 25 26 21 22
  23 27 27 24 25 26 28 28
