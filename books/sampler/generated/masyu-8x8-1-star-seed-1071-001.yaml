# Puzzle 1 (attempt 1) of: gridpress generate masyu --size 8x8 --difficulty 1 --seed 1071
genre: masyu
title: Seed Pearls
difficulty: '1'
grid: |
  . w . . . . w .
  . . . . . . . w
  b . . w . . w .
  b . w . b . w .
  w b . . b . b w
  . . . w w . . .
  . w . . w . . .
  . . . w . . w .
solution: |
  + - + - + - + - + - + - + - +
  |   .   .   .   .   .   .   |
  + . + . + - + . + - + . + . +
  |   .   |   |   |   |   .   |
  + - + - + . + . + . + - + - +
  .   .   .   |   |   .   .   .
  + - + - + - + . + - + - + - +
  |   .   .   .   .   .   .   |
  + . + - + - + . + - + - + . +
  |   |   .   |   |   .   |   |
  + . + . + . + . + . + . + . +
  |   |   .   |   |   .   |   |
  + . + . + - + . + . + - + . +
  |   |   |   .   |   |   .   |
  + - + . + - + - + . + - + - +
