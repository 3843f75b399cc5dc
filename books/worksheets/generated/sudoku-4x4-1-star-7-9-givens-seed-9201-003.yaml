# Puzzle 3 (attempt 3) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 7-9 --seed 9201
genre: sudoku
difficulty: '1'
grid: |
  . 3 . .
  4 1 3 .
  . 4 2 3
  . . 1 .
solution: |
  2 3 4 1
  4 1 3 2
  1 4 2 3
  3 2 1 4
