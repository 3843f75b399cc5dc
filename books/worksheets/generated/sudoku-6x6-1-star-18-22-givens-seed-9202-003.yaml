# Puzzle 3 (attempt 3) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 18-22 --seed 9202
genre: sudoku
difficulty: '1'
grid: |
  1 4 5 3 2 .
  6 . 2 . 1 .
  . 2 . . . 5
  5 . . . 6 .
  . 5 . 6 . 3
  . 6 4 2 5 1
solution: |
  1 4 5 3 2 6
  6 3 2 5 1 4
  4 2 6 1 3 5
  5 1 3 4 6 2
  2 5 1 6 4 3
  3 6 4 2 5 1
