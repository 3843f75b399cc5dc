# Puzzle 1 (attempt 1) of: gridpress generate slitherlink --size 5x5 --rules full-loop --seed 5
title: Kept 2x
genre: slitherlink
difficulty: '4'
rules: [full-loop]
grid: |
  . 2 . . .
  . . . . 3
  . . 3 . .
  3 . . . .
  . . . 3 .
solution: |
  + - + - + . + - + - +
  |   .   |   |   .   |
  + - + . + - + . + - +
  .   |   .   .   |   .
  + - + . + - + . + - +
  |   .   |   |   .   |
  + - + . + . + - + . +
  .   |   |   .   |   |
  + - + . + . + - + . +
  |   .   |   |   .   |
  + - + - + . + - + - +
