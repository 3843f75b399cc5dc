# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --rules doppelganger --seed 5
title: Kept 6x
genre: sudoku
difficulty: '2'
rules: [doppelganger]
grid: |
  3 . . .
  1 0 . .
  . . 4 0
  . . . 3
solution: |
  3 2 0 1
  1 0 3 4
  2 1 4 0
  0 4 2 3
