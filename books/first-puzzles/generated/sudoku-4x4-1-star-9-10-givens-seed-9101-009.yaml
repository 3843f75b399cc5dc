# Puzzle 9 (attempt 9) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 9-10 --seed 9101
genre: sudoku
difficulty: '1'
grid: |
  2 . 3 .
  . 4 2 1
  1 3 4 .
  . 2 . 3
solution: |
  2 1 3 4
  3 4 2 1
  1 3 4 2
  4 2 1 3
