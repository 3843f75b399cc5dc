# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 7-9 --seed 9201
genre: sudoku
difficulty: '1'
grid: |
  . . . 3
  1 3 . 2
  3 . 2 1
  2 . . .
solution: |
  4 2 1 3
  1 3 4 2
  3 4 2 1
  2 1 3 4
