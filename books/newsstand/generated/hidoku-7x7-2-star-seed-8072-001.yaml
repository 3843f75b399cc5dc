# Puzzle 1 (attempt 1) of: gridpress generate hidoku --size 7x7 --difficulty 2 --seed 8072
genre: hidoku
difficulty: '2'
grid: |2
   .  1 12  .  9  . 49
   .  .  .  .  . 48  .
   .  .  .  .  .  . 44
   .  .  5 23 24 45  .
  16  .  . 26  .  .  .
   .  . 27  .  . 41  .
  31  .  . 34 35 40  .
solution: |2
   2  1 12 10  9  8 49
   3 13 11 21  7 48 47
  14  4 20  6 22 46 44
  15 19  5 23 24 45 43
  16 18 29 26 25 37 42
  17 30 27 28 36 41 38
  31 32 33 34 35 40 39
