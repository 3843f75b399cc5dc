# Puzzle 4 (attempt 4) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 7-9 --seed 9201
genre: sudoku
difficulty: '1'
grid: |
  2 . . .
  3 . 1 2
  1 2 . 3
  . . . 1
solution: |
  2 1 3 4
  3 4 1 2
  1 2 4 3
  4 3 2 1
