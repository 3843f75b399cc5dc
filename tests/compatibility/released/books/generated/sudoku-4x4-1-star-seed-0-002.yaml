# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 4x4 --difficulty 1 --seed 0
title: Kept 5x
genre: sudoku
difficulty: '1'
grid: |
  . . . .
  . . 1 4
  3 1 . .
  . . . .
solution: |
  1 4 2 3
  2 3 1 4
  3 1 4 2
  4 2 3 1
