genre: sudoku
title: Behind the tower
size: 6
rules: [negative-v]
outside:
  - rules: [hidden-skyscraper]
    top: 3 . 1 . 2 5
    bottom: . 1 3 . . .
    left: 2 3 5 . 1 .
    right: . . 4 . . 1
solution: |
  4 5 2 1 3 6
  6 3 1 2 4 5
  3 4 6 5 2 1
  1 2 5 4 6 3
  2 1 3 6 5 4
  5 6 4 3 1 2
