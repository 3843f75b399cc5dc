# Puzzle 4 (attempt 4) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 18-22 --seed 9202
genre: sudoku
difficulty: '1'
grid: |
  . 6 . . . 5
  5 . 4 . 3 2
  6 2 5 . 4 3
  1 4 . 5 2 6
  2 5 . 3 . 4
  4 . . . 5 .
solution: |
  3 6 2 4 1 5
  5 1 4 6 3 2
  6 2 5 1 4 3
  1 4 3 5 2 6
  2 5 1 3 6 4
  4 3 6 2 5 1
