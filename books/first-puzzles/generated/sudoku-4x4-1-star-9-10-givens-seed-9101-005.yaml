# Puzzle 5 (attempt 5) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 9-10 --seed 9101
genre: sudoku
difficulty: '1'
grid: |
  1 4 2 .
  2 3 . .
  . . 1 4
  . 1 3 2
solution: |
  1 4 2 3
  2 3 4 1
  3 2 1 4
  4 1 3 2
