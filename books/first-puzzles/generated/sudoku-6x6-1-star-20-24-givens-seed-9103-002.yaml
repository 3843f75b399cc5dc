# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 20-24 --seed 9103
genre: sudoku
difficulty: '1'
grid: |
  3 1 . 2 5 .
  5 . 4 . . 1
  4 5 2 1 . .
  . . 1 5 4 2
  1 . . 6 . 3
  . 6 3 . 1 5
solution: |
  3 1 6 2 5 4
  5 2 4 3 6 1
  4 5 2 1 3 6
  6 3 1 5 4 2
  1 4 5 6 2 3
  2 6 3 4 1 5
