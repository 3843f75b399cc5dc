# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 7-9 --seed 9201
genre: sudoku
difficulty: '1'
grid: |
  . 3 2 .
  1 2 . .
  . . 1 3
  . 1 4 .
solution: |
  4 3 2 1
  1 2 3 4
  2 4 1 3
  3 1 4 2
