# Puzzle 1 (attempt 1) of: gridpress generate hidoku --size 7x7 --difficulty 1 --seed 8071
genre: hidoku
difficulty: '1'
grid: |2
   .  2  .  . 11 15  .
   1  .  .  6  . 13  .
  47 49  .  8 18  .  .
   .  .  .  . 21 22  .
  41  . 45  .  .  . 25
  40  . 37  . 33  . 29
   . 38  .  .  . 27  .
solution: |2
   3  2  5 10 11 15 14
   1  4  9  6 12 13 16
  47 49  7  8 18 17 23
  48 46 44 19 21 22 24
  41 43 45 20 31 30 25
  40 42 37 32 33 26 29
  39 38 36 35 34 27 28
