# Puzzle 2 (attempt 2) of: gridpress generate hidoku --size 7x7 --difficulty 2 --seed 8072
genre: hidoku
difficulty: '2'
grid: |2
   .  1  7  .  .  . 12
   .  5  .  .  9 13  .
   .  .  .  .  .  . 18
  37  .  .  . 28 49  .
   . 32 30 26  . 48  .
   . 42  .  .  .  .  .
   . 43  .  . 24  .  .
solution: |2
   2  1  7  8 14 10 12
   3  5  6 15  9 13 11
   4 36 35 34 16 17 18
  37 38 33 29 28 49 19
  39 32 30 26 27 48 20
  40 42 31 25 46 47 21
  41 43 44 45 24 23 22
