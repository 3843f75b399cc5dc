genre: numberlink
title: The Long Way Round
rules: [every-cell]
grid: |
  . 2 . . .
  . . 3 2 .
  . . . . .
  . . . 1 .
  1 . . . 3
solution: |
  + - + . + - + - +
  |   .   |   .   |
  + - + . + . + . +
  .   |   .   |   |
  + - + . + - + . +
  |   .   |   .   |
  + - + - + . + . +
  .   .   .   |   |
  + - + - + - + . +
