genre: tapa
title: No Hidden Zero
rules: [no-hidden-zero]
grid: |2
    2   .   5   .   .   .
    .   .   .   .   6   .
    .   .   7   . 113  11
    2   .  23   .   .   .
    .   .   .   .   .   .
    0   ?   .   .   4   2
solution: |
  . # . # # #
  . # # # . #
  . # . # . .
  . # . # . #
  . . . # # #
  . . # # . .
