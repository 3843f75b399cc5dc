# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 18-22 --seed 9202
genre: sudoku
difficulty: '1'
grid: |
  . 3 . 2 5 .
  2 6 5 . 1 .
  . 5 . 1 . .
  . . 2 . 3 .
  . 4 . 3 6 2
  . 2 6 . 4 .
solution: |
  1 3 4 2 5 6
  2 6 5 4 1 3
  6 5 3 1 2 4
  4 1 2 6 3 5
  5 4 1 3 6 2
  3 2 6 5 4 1
