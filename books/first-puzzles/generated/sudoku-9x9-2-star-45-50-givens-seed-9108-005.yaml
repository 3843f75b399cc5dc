# Puzzle 5 (attempt 81) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 45-50 --seed 9108
genre: sudoku
difficulty: '2'
grid: |
  8 9 . . . . . 6 2
  6 7 1 . 2 . 5 . 8
  2 5 . 6 . . . . 9
  . . . 8 1 7 6 4 .
  5 1 6 3 . 4 2 8 7
  . 8 7 2 5 6 . . .
  1 . . . . 2 . 7 6
  7 . 2 . 6 . 8 5 4
  9 6 . . . . . 2 1
solution: |
  8 9 3 1 7 5 4 6 2
  6 7 1 4 2 9 5 3 8
  2 5 4 6 8 3 7 1 9
  3 2 9 8 1 7 6 4 5
  5 1 6 3 9 4 2 8 7
  4 8 7 2 5 6 1 9 3
  1 4 8 5 3 2 9 7 6
  7 3 2 9 6 1 8 5 4
  9 6 5 7 4 8 3 2 1
