# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 6-8 --seed 9102
genre: sudoku
difficulty: '1'
grid: |
  . . 2 .
  3 2 . 1
  2 . 3 4
  . 3 . .
solution: |
  1 4 2 3
  3 2 4 1
  2 1 3 4
  4 3 1 2
