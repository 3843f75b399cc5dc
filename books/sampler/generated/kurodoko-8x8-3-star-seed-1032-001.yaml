# Puzzle 1 (attempt 1) of: gridpress generate kurodoko --size 8x8 --difficulty 3 --seed 1032
genre: kurodoko
title: Blind Corners
difficulty: '3'
grid: |2
   .  .  6  .  .  . 11  .
   .  .  .  .  .  3  .  .
   5  .  .  .  2  .  .  .
   .  .  .  .  9  .  .  .
   .  .  .  8  .  .  .  .
   .  .  .  9  .  .  .  6
   .  .  6  .  .  .  .  .
   .  6  .  .  .  6  .  .
solution: |
  . # . . . . . .
  . . # . # . . #
  . # . # . # . .
  . . . . . . . .
  . . . . # . . #
  # . # . . . . .
  . . . . . . # .
  . . # . # . . #
