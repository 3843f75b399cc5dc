# Puzzle 4 (attempt 4) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 34-38 --seed 9107
genre: sudoku
difficulty: '2'
grid: |
  1 . . 6 . 5 . . .
  2 7 5 4 1 9 3 6 .
  . 8 . . 2 . . . .
  . 2 . 1 . . . . 4
  . . 4 . . . 7 . .
  5 . . . . 8 . 1 .
  . . . . 3 . . 5 .
  . 5 2 9 6 1 8 4 7
  . . . 5 . 4 . . 1
solution: |
  1 3 9 6 8 5 4 7 2
  2 7 5 4 1 9 3 6 8
  4 8 6 7 2 3 1 9 5
  6 2 3 1 9 7 5 8 4
  8 1 4 3 5 6 7 2 9
  5 9 7 2 4 8 6 1 3
  7 4 1 8 3 2 9 5 6
  3 5 2 9 6 1 8 4 7
  9 6 8 5 7 4 2 3 1
