# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 6-8 --seed 9102
genre: sudoku
difficulty: '1'
grid: |
  2 . 1 .
  . . . 3
  3 . . .
  . 1 . 2
solution: |
  2 3 1 4
  1 4 2 3
  3 2 4 1
  4 1 3 2
