genre: skyscrapers
title: Old Town
size: 5
outside:
  - top: . . . 2 4
    bottom: 3 2 . . .
    left: . . 2 2 2
    right: 5 2 3 . .
solution: |
  5 4 3 2 1
  1 3 4 5 2
  2 5 1 4 3
  4 1 2 3 5
  3 2 5 1 4
