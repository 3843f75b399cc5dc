# Puzzle 1 (attempt 1) of: gridpress generate kurodoko --size 7x7 --difficulty 1 --seed 6021
genre: kurodoko
difficulty: '1'
grid: |2
   .  .  .  .  2  .  .
   4  .  .  4  .  .  .
   .  8  6  .  .  .  4
   .  .  .  .  .  .  .
   8  .  .  . 11 12  .
   .  .  .  6  .  .  6
   .  .  3  .  .  .  .
solution: |
  # . . # . . #
  . . . . # . .
  # . . # . . .
  . . . . . . #
  . . . . . . .
  # . # . . . .
  . . . # . # .
