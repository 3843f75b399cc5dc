# Puzzle 8 (attempt 8) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 9-10 --seed 9101
genre: sudoku
difficulty: '1'
grid: |
  4 . . 2
  1 2 3 .
  . 1 4 3
  3 . . 1
solution: |
  4 3 1 2
  1 2 3 4
  2 1 4 3
  3 4 2 1
