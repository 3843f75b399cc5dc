# Puzzle 3 (attempt 54) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 45-50 --seed 9108
genre: sudoku
difficulty: '2'
grid: |
  1 . . 5 6 9 3 . 7
  . 6 4 . . . 8 . 9
  . . 7 1 . . . 5 .
  2 1 . . 7 6 5 9 .
  4 7 6 2 . 5 1 8 3
  . 9 5 4 1 . . 6 2
  . 5 . . . 1 9 . .
  7 . 1 . . . 6 3 .
  3 . 9 6 5 7 . . 1
solution: |
  1 2 8 5 6 9 3 4 7
  5 6 4 7 3 2 8 1 9
  9 3 7 1 8 4 2 5 6
  2 1 3 8 7 6 5 9 4
  4 7 6 2 9 5 1 8 3
  8 9 5 4 1 3 7 6 2
  6 5 2 3 4 1 9 7 8
  7 4 1 9 2 8 6 3 5
  3 8 9 6 5 7 4 2 1
