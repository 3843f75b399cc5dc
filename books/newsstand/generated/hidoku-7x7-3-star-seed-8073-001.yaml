# Puzzle 1 (attempt 1) of: gridpress generate hidoku --size 7x7 --difficulty 3 --seed 8073
genre: hidoku
difficulty: '3'
grid: |2
   .  .  . 10  .  3  .
  17 18  .  . 12  1  .
   . 20  .  .  .  .  .
   .  . 24  .  7 48  .
   .  . 25  . 38 49 45
   .  .  . 36  . 43  .
   . 30 33 35  .  .  .
solution: |
  16 15 14 10 11  3  2
  17 18  9 13 12  1  4
  19 20 22  8  6  5 47
  27 21 24 23  7 48 46
  28 26 25 37 38 49 45
  29 32 34 36 39 43 44
  31 30 33 35 40 41 42
