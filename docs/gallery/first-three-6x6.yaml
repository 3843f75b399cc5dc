genre: sudoku
title: Near the door
grid: |
  . . . . . .
  . . . . . .
  1 . . . . .
  . . . . . 2
  . 3 . . 5 .
  . . . . . .
outside:
  - rules: [first-three]
    top: 5 . 5 . . .
    bottom: 3 . . 3 . 4
    left: 6 . . . . .
    right: . 5 . . 6 1
solution: |
  5 6 2 1 4 3
  4 1 3 2 6 5
  1 2 5 4 3 6
  3 4 6 5 1 2
  2 3 1 6 5 4
  6 5 4 3 2 1
