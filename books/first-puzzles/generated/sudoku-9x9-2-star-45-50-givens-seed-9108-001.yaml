# Puzzle 1 (attempt 2) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 45-50 --seed 9108
genre: sudoku
difficulty: '2'
grid: |
  6 . . . . 8 4 . .
  1 5 . . . . 2 . 7
  . 9 . 1 7 . . . 6
  4 6 9 7 3 1 . 2 5
  7 3 5 8 . 2 1 6 4
  8 2 . 5 4 6 9 7 3
  5 . . . 1 7 . 9 .
  3 . 6 . . . . 4 2
  . . 7 6 . . . . 1
solution: |
  6 7 3 2 5 8 4 1 9
  1 5 8 4 6 9 2 3 7
  2 9 4 1 7 3 5 8 6
  4 6 9 7 3 1 8 2 5
  7 3 5 8 9 2 1 6 4
  8 2 1 5 4 6 9 7 3
  5 4 2 3 1 7 6 9 8
  3 1 6 9 8 5 7 4 2
  9 8 7 6 2 4 3 5 1
