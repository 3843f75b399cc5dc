genre: sudoku
title: Round Trip
rules: [loop, loop-whispers]
grid: |
  . . 2 5 . .
  . . 6 . 3 .
  . . . . . .
  5 . . 1 . .
  . . 4 . . .
  6 . . 2 . .
