# Puzzle 2 (attempt 2) of: gridpress generate shikaku --size 6x6 --difficulty 1 --seed 9205
genre: shikaku
difficulty: '1'
grid: |2
   6  .  . 12  .  .
   .  .  .  .  .  2
   4  .  .  .  .  .
   .  .  .  .  .  2
   4  .  .  .  .  .
   .  .  4  .  .  2
solution: |
  1 1 1 2 2 3
  1 1 1 2 2 3
  4 4 5 2 2 6
  4 4 5 2 2 6
  7 7 5 2 2 8
  7 7 5 2 2 8
