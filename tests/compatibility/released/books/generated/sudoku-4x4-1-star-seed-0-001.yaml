# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --difficulty 1 --seed 0
title: Kept 4x
genre: sudoku
difficulty: '1'
grid: |
  2 . . .
  . . 4 .
  . 2 . .
  . . . 1
solution: |
  2 4 1 3
  3 1 4 2
  1 2 3 4
  4 3 2 1
