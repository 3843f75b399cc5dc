# Puzzle 6 (attempt 101) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 45-50 --seed 9108
genre: sudoku
difficulty: '2'
grid: |
  8 . 6 . . 4 . . .
  1 7 . 3 2 9 . 5 8
  . . 9 6 8 7 1 . 4
  4 . . 7 3 6 . . 5
  . 6 . 4 . 8 . 1 .
  7 . . 5 1 2 . . 6
  6 . 3 8 7 5 2 . .
  2 8 . 9 4 1 . 6 3
  . . . 2 . . 8 . 7
solution: |
  8 2 6 1 5 4 3 7 9
  1 7 4 3 2 9 6 5 8
  5 3 9 6 8 7 1 2 4
  4 1 2 7 3 6 9 8 5
  3 6 5 4 9 8 7 1 2
  7 9 8 5 1 2 4 3 6
  6 4 3 8 7 5 2 9 1
  2 8 7 9 4 1 5 6 3
  9 5 1 2 6 3 8 4 7
