# Puzzle 10 (attempt 10) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 9-10 --seed 9101
genre: sudoku
difficulty: '1'
grid: |
  2 . 1 .
  1 . 3 2
  4 1 . 3
  . 2 . 1
solution: |
  2 3 1 4
  1 4 3 2
  4 1 2 3
  3 2 4 1
