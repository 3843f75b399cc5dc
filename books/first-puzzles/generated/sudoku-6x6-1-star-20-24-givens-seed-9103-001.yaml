# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 20-24 --seed 9103
genre: sudoku
difficulty: '1'
grid: |
  1 2 4 5 . .
  . 6 . 1 . 4
  5 1 2 4 3 .
  . 4 3 2 1 5
  4 . 1 . 5 .
  . . 6 3 4 1
solution: |
  1 2 4 5 6 3
  3 6 5 1 2 4
  5 1 2 4 3 6
  6 4 3 2 1 5
  4 3 1 6 5 2
  2 5 6 3 4 1
