genre: aqre
title: Either Side
rules: [shaded-beside-walls]
grid: |2
   .  . 21  .  .  .
   .  .  .  .  .  .
   .  .  .  .  .  .
   .  .  .  .  .  .
   .  .  .  .  .  .
   .  .  .  .  .  .
regions: |
  A A B B B C
  A B B B B B
  B D B B E E
  B B F B B B
  G B B B H B
  G B H H H B
solution: |
  . . # # # .
  . # # . # #
  # . # # . .
  # # . # # #
  . # # # . #
  . # . . . #
