# Puzzle 3 (attempt 3) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 6-8 --seed 9102
genre: sudoku
difficulty: '1'
grid: |
  . . 1 3
  . . 2 .
  . 1 . .
  3 2 . .
solution: |
  2 4 1 3
  1 3 2 4
  4 1 3 2
  3 2 4 1
