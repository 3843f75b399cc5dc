# Puzzle 5 (attempt 5) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 20-24 --seed 9103
genre: sudoku
difficulty: '1'
grid: |
  . 2 6 . 4 1
  1 . 3 5 2 6
  . . . 2 3 .
  . 3 5 . . .
  3 6 1 4 . 2
  4 5 . 6 1 .
solution: |
  5 2 6 3 4 1
  1 4 3 5 2 6
  6 1 4 2 3 5
  2 3 5 1 6 4
  3 6 1 4 5 2
  4 5 2 6 1 3
