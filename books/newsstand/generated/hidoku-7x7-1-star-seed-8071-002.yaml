# Puzzle 2 (attempt 2) of: gridpress generate hidoku --size 7x7 --difficulty 1 --seed 8071
genre: hidoku
difficulty: '1'
grid: |2
   .  .  . 42  .  . 29
   . 45 49 37  .  . 28
   .  .  . 33 38 31  .
   3  1  . 34  .  . 24
   4  .  .  . 16  . 23
   .  9  8 15 18  . 21
  10  .  . 13  .  .  .
solution: |
  46 44 43 42 41 40 29
  47 45 49 37 39 30 28
   2 48 36 33 38 31 27
   3  1 35 34 32 26 24
   4  6  7 17 16 25 23
   5  9  8 15 18 22 21
  10 11 12 13 14 19 20
