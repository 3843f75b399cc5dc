# Puzzle 4 (attempt 78) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 45-50 --seed 9108
genre: sudoku
difficulty: '2'
grid: |
  7 6 . . . 9 . . 1
  3 9 . 1 . 7 4 6 5
  2 4 1 6 . 8 7 9 3
  6 . 3 . . 4 . . .
  . . 4 . . . 3 . .
  . . . 7 . . 2 . 6
  4 5 7 8 . 2 1 3 9
  1 3 2 9 . 5 . 8 4
  9 . . 4 . . . 7 2
solution: |
  7 6 5 3 4 9 8 2 1
  3 9 8 1 2 7 4 6 5
  2 4 1 6 5 8 7 9 3
  6 7 3 2 1 4 9 5 8
  8 2 4 5 9 6 3 1 7
  5 1 9 7 8 3 2 4 6
  4 5 7 8 6 2 1 3 9
  1 3 2 9 7 5 6 8 4
  9 8 6 4 3 1 5 7 2
