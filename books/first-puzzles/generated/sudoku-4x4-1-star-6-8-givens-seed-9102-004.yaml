# Puzzle 4 (attempt 4) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 6-8 --seed 9102
genre: sudoku
difficulty: '1'
grid: |
  . . . 4
  . 2 . 3
  2 . 4 .
  1 . . .
solution: |
  3 1 2 4
  4 2 1 3
  2 3 4 1
  1 4 3 2
