genre: binairo
title: No Two Alike
rules: [distinct-lines]
grid: |
  . . 0 . . .
  1 . . . . .
  . . . . . .
  . . 0 . 1 1
  . . . 0 . .
  . . . . 1 .
solution: |
  0 1 0 1 1 0
  1 0 1 0 0 1
  1 0 1 1 0 0
  0 1 0 0 1 1
  0 1 1 0 0 1
  1 0 0 1 1 0
