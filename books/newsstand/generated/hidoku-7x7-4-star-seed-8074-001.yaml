# Puzzle 1 (attempt 1) of: gridpress generate hidoku --size 7x7 --difficulty 4 --seed 8074
genre: hidoku
difficulty: '4'
grid: |2
   .  . 49  3  1  .  .
  47  .  .  .  . 29 28
   . 42  .  .  . 26  .
   .  7  .  . 35  . 24
   .  .  .  . 17 22  .
   .  9 37  .  . 16  .
  10  .  .  .  .  .  .
solution: |
  46 48 49  3  1 31 30
  47 45  4  2 32 29 28
  44 42  6  5 33 26 27
  43  7 41 34 35 25 24
   8 40 39 36 17 22 23
  11  9 37 38 18 16 21
  10 12 13 14 15 19 20
