genre: slitherlink
title: The Fold
rules: [inside-outside]
grid: |
  . 3 . . 2 2
  . 2 . 1 . .
  . 3 . . . .
  . . . 3 1 2
  . . . . 1 .
  1 0 . . 1 .
pearls: |
  . . . . . .
  . . . . . .
  . . . b . .
  . . b . . .
  . . . . . .
  . . . . . .
