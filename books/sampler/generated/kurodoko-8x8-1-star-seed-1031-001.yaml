# Puzzle 1 (attempt 1) of: gridpress generate kurodoko --size 8x8 --difficulty 1 --seed 1031
genre: kurodoko
title: Clear Day
difficulty: '1'
grid: |2
   4  3  6  .  .  4  .  .
   .  .  .  .  9  .  . 10
   .  .  .  .  .  .  4  .
   .  .  .  .  9  .  .  5
   3  .  .  4  .  .  .  .
   .  6  .  .  .  .  .  .
   5  .  .  4  .  .  .  .
   .  .  3  .  .  8  5  4
solution: |
  . . . # . . . #
  . # . . . . . .
  # . . . . # . .
  . . . . . . # .
  . . # . # . . .
  # . . # . . # .
  . . . . # . . #
  . # . # . . . .
