# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 18-22 --seed 9202
genre: sudoku
difficulty: '1'
grid: |
  6 3 . 1 4 .
  . . 4 . 6 5
  . . 2 5 1 .
  . 5 1 2 . .
  1 2 . 4 . .
  . 4 3 . 2 1
solution: |
  6 3 5 1 4 2
  2 1 4 3 6 5
  3 6 2 5 1 4
  4 5 1 2 3 6
  1 2 6 4 5 3
  5 4 3 6 2 1
