genre: fillomino
title: Up to Three
rules: [up-to-three]
grid: |
  . . 3 . . .
  . 2 . 2 . 3
  . 3 . . 3 .
  . 2 . . 2 .
  1 . 1 . 2 .
  . . . 1 . .
solution: |
  1 3 3 1 2 2
  2 2 3 2 1 3
  3 3 1 2 3 3
  3 2 3 3 2 1
  1 2 1 3 2 3
  3 3 3 1 3 3
