# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 1 --givens 45-50 --seed 9206
genre: sudoku
difficulty: '1'
grid: |
  . . . . 2 5 3 . 6
  1 8 . . . 3 2 5 .
  5 2 3 1 . 6 7 . .
  . 5 8 . 6 9 . . .
  2 . 7 3 1 4 9 . 5
  . . . 5 8 . 6 2 .
  . . 2 9 . 8 5 7 3
  . 3 4 7 . . . 6 2
  8 . 5 6 3 . . . .
solution: |
  7 4 9 8 2 5 3 1 6
  1 8 6 4 7 3 2 5 9
  5 2 3 1 9 6 7 4 8
  4 5 8 2 6 9 1 3 7
  2 6 7 3 1 4 9 8 5
  3 9 1 5 8 7 6 2 4
  6 1 2 9 4 8 5 7 3
  9 3 4 7 5 1 8 6 2
  8 7 5 6 3 2 4 9 1
