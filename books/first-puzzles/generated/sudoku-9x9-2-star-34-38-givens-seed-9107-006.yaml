# Puzzle 6 (attempt 6) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 34-38 --seed 9107
genre: sudoku
difficulty: '2'
grid: |
  5 . 9 . . 8 . . 7
  . 1 . . . 7 . 8 9
  8 4 7 1 9 . 5 . 3
  . . . . . . . . 5
  . . 5 2 . 4 1 . .
  4 . . . . . . . .
  1 . 8 . 7 2 3 9 6
  7 2 . 9 . . . 5 .
  6 . . 8 . . 2 . 1
solution: |
  5 6 9 3 2 8 4 1 7
  3 1 2 5 4 7 6 8 9
  8 4 7 1 9 6 5 2 3
  2 3 1 6 8 9 7 4 5
  9 7 5 2 3 4 1 6 8
  4 8 6 7 1 5 9 3 2
  1 5 8 4 7 2 3 9 6
  7 2 3 9 6 1 8 5 4
  6 9 4 8 5 3 2 7 1
