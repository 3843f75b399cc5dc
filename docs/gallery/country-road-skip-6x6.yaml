genre: country-road
title: The Bypass
rules: [skip-rooms]
grid: |
  . . 1 . . .
  . 1 . . . .
  . . . . . .
  . . . 4 . .
  . . . . . .
  . . . . . .
regions: |
  A A B B C C
  D E E C C C
  D F E C C C
  F F G H H H
  G G G H I J
  G G G I I J
solution: |
  + - + - + . + . + - +
  |   .   |   .   |   |
  + . + . + - + . + . +
  |   .   .   |   |   |
  + - + . + . + - + . +
  .   |   .   .   .   |
  + . + - + . + - + - +
  .   .   |   |   .   .
  + - + - + . + - + . +
  |   .   .   .   |   .
  + - + - + - + - + . +
