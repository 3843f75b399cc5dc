# Puzzle 4 (attempt 4) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 20-24 --seed 9103
genre: sudoku
difficulty: '1'
grid: |
  . 6 4 1 5 .
  3 1 . 4 . .
  6 2 . 5 4 .
  . 5 1 . 6 2
  . . 2 . 1 4
  . 4 6 2 3 .
solution: |
  2 6 4 1 5 3
  3 1 5 4 2 6
  6 2 3 5 4 1
  4 5 1 3 6 2
  5 3 2 6 1 4
  1 4 6 2 3 5
