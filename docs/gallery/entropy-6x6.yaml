genre: sudoku
title: Well mixed
size: 6
rules: [global-entropy]
outside:
  - rules: [before-highest]
    top: . 12 . . 7 .
    bottom: . 3 15 14 . .
    left: . . 0 . 4 15
    right: 8 7 15 . 11 0
solution: |
  5 2 6 1 4 3
  1 4 3 6 2 5
  6 5 2 3 1 4
  3 1 4 5 6 2
  4 6 5 2 3 1
  2 3 1 4 5 6
