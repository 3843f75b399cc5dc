# Puzzle 3 (attempt 3) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 20-24 --seed 9103
genre: sudoku
difficulty: '1'
grid: |
  1 . 4 . . .
  . 5 3 1 6 .
  . 1 2 5 . 6
  6 . 5 4 2 .
  . 4 6 2 1 .
  . . . 6 . 3
solution: |
  1 6 4 3 5 2
  2 5 3 1 6 4
  4 1 2 5 3 6
  6 3 5 4 2 1
  3 4 6 2 1 5
  5 2 1 6 4 3
