# Puzzle 2 (attempt 2) of: gridpress generate kurodoko --size 7x7 --difficulty 1 --seed 6021
genre: kurodoko
difficulty: '1'
grid: |
  12  .  .  .  .  .  .
   .  .  .  .  3  .  .
   .  .  .  .  .  8  .
   .  .  6  .  9  .  .
   .  4  .  .  .  .  .
   .  .  2  .  .  .  .
   .  .  .  .  .  .  6
solution: |
  . . . . . . .
  . # . # . . #
  . . # . # . .
  . . . . . . #
  . . # . . . .
  . # . # . . #
  # . . . . . .
