genre: fillomino
title: Up to Nine
rules: [up-to-nine]
grid: |
  . . . . 3 6
  5 5 . . . .
  . . 2 6 6 2
  3 5 2 3 . .
  . . . . 6 6
  1 5 . . . .
solution: |
  5 5 3 3 3 6
  5 5 5 6 6 6
  3 3 2 6 6 2
  3 5 2 3 3 2
  5 5 5 3 6 6
  1 5 6 6 6 6
