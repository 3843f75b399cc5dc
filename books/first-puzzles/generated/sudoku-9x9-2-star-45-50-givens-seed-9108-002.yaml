# Puzzle 2 (attempt 33) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 45-50 --seed 9108
genre: sudoku
difficulty: '2'
grid: |
  1 . . 5 . 3 . 2 .
  . 3 . 1 . 6 7 . 5
  . 5 7 2 4 8 . . .
  7 1 4 . . 9 5 6 8
  . . 3 . 5 . 2 . .
  2 9 5 8 . . 1 4 3
  . . . 7 8 4 9 5 .
  5 . 6 9 . 2 . 7 .
  . 7 . 6 . 5 . . 2
solution: |
  1 8 9 5 7 3 6 2 4
  4 3 2 1 9 6 7 8 5
  6 5 7 2 4 8 3 1 9
  7 1 4 3 2 9 5 6 8
  8 6 3 4 5 1 2 9 7
  2 9 5 8 6 7 1 4 3
  3 2 1 7 8 4 9 5 6
  5 4 6 9 3 2 8 7 1
  9 7 8 6 1 5 4 3 2
