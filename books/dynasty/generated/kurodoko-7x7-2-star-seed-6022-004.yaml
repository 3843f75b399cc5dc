# Puzzle 4 (attempt 4) of: gridpress generate kurodoko --size 7x7 --difficulty 2 --seed 6022
genre: kurodoko
difficulty: '2'
grid: |2
   6  .  .  .  8  .  .
   .  .  .  .  .  9  .
   .  .  .  . 12  .  .
   .  .  .  .  .  .  .
   .  .  5  .  .  .  .
   .  8  .  .  .  .  .
   .  .  2  .  .  .  2
solution: |
  . . . # . . #
  . . # . . . .
  . . . . . . #
  . . # . . . .
  # . . . . . #
  . . # . . . .
  # . . # . # .
