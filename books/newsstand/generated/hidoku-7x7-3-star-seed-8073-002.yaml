# Puzzle 2 (attempt 2) of: gridpress generate hidoku --size 7x7 --difficulty 3 --seed 8073
genre: hidoku
difficulty: '3'
grid: |2
   .  .  .  .  .  .  .
   4  5  .  . 39  .  .
   1  . 33  . 37  .  .
   2  .  . 36  .  . 15
   . 30 31 46  . 16  .
  25  . 23 47 48 49  .
   .  .  .  .  .  .  .
solution: |2
   6  7  8  9 10 40 41
   4  5 34 38 39 11 42
   1  3 33 35 37 43 12
   2 29 32 36 44 13 15
  28 30 31 46 45 16 14
  25 27 23 47 48 49 17
  26 24 22 21 20 19 18
