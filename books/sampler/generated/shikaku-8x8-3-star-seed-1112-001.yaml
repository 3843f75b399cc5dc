# Puzzle 1 (attempt 2) of: gridpress generate shikaku --size 8x8 --difficulty 3 --seed 1112
genre: shikaku
title: Floor Plan
difficulty: '3'
grid: |2
   .  .  .  .  .  .  .  .
   .  4  4  .  4  6  .  .
   .  .  .  .  .  .  .  .
   .  .  .  8  .  .  .  6
   4  .  .  . 12  .  .  .
   .  .  .  .  .  .  .  .
   .  .  6  2  .  4  4  .
   .  .  .  .  .  .  .  .
solution: |2
   1  1  2  2  3  4  4  4
   1  1  2  2  3  4  4  4
   5  5  5  5  3  6  6  6
   5  5  5  5  3  6  6  6
   7  7  8  8  8  8  8  8
   7  7  8  8  8  8  8  8
   9  9  9 10 11 11 12 12
   9  9  9 10 11 11 12 12
