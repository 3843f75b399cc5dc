# Puzzle 6 (attempt 6) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 20-24 --seed 9103
genre: sudoku
difficulty: '1'
grid: |
  2 . 6 . 3 .
  4 3 5 . . 2
  1 6 . 3 2 .
  . 5 2 . 1 6
  6 . . 2 5 3
  . 2 . 6 . 1
solution: |
  2 1 6 5 3 4
  4 3 5 1 6 2
  1 6 4 3 2 5
  3 5 2 4 1 6
  6 4 1 2 5 3
  5 2 3 6 4 1
