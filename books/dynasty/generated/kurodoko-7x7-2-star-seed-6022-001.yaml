# Puzzle 1 (attempt 1) of: gridpress generate kurodoko --size 7x7 --difficulty 2 --seed 6022
genre: kurodoko
difficulty: '2'
grid: |2
   .  .  . 10  .  .  .
   .  8  .  .  .  .  6
   .  .  .  .  7  .  .
   2  .  .  .  .  .  3
   .  .  7  .  .  .  .
   3  .  .  .  .  6  .
   .  .  . 10  .  .  .
solution: |
  . . . . # . #
  # . . . . . .
  . . # . . . #
  . # . . . # .
  # . . . . . .
  . . # . . . .
  . . . . # . #
