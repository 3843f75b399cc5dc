# Puzzle 1 (attempt 1) of: gridpress generate masyu --size 8x8 --difficulty 3 --seed 1072
genre: masyu
title: The Clasp
difficulty: '3'
grid: |
  . . . . . . . b
  . . w . . . . .
  . . . w b w . w
  b . . . b w . .
  . w . . . . w .
  . . . b w . . .
  . . . . . w . .
  . w . . . . w .
solution: |
  + - + - + - + - + . + - + - +
  |   .   .   .   |   |   .   |
  + . + - + - + . + . + - + . +
  |   |   .   |   |   .   |   |
  + . + - + . + . + - + - + . +
  |   .   |   |   .   .   .   |
  + - + - + . + . + - + - + - +
  .   .   .   |   |   .   .   .
  + - + - + - + . + . + - + - +
  |   .   .   .   |   |   .   |
  + . + - + - + . + . + - + . +
  |   |   .   |   |   .   |   |
  + . + - + . + . + - + - + . +
  |   .   |   |   .   .   .   |
  + - + - + . + - + - + - + - +
