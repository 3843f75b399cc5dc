# Puzzle 6 (attempt 6) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 9-10 --seed 9101
genre: sudoku
difficulty: '1'
grid: |
  1 2 3 .
  3 4 . .
  . . 2 1
  . 1 4 3
solution: |
  1 2 3 4
  3 4 1 2
  4 3 2 1
  2 1 4 3
