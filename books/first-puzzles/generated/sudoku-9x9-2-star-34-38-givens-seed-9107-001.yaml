# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 34-38 --seed 9107
genre: sudoku
difficulty: '2'
grid: |
  3 1 . . . . . . .
  . . 5 . . . 3 7 .
  9 7 4 3 5 8 . . 6
  . . . . 8 3 1 . .
  . 3 . 4 . 5 . 8 .
  . . 1 9 6 . . . .
  6 . . 8 3 1 7 5 4
  . 4 8 . . . 9 . .
  . . . . . . . 2 1
solution: |
  3 1 6 7 2 9 5 4 8
  8 2 5 1 4 6 3 7 9
  9 7 4 3 5 8 2 1 6
  4 6 7 2 8 3 1 9 5
  2 3 9 4 1 5 6 8 7
  5 8 1 9 6 7 4 3 2
  6 9 2 8 3 1 7 5 4
  1 4 8 5 7 2 9 6 3
  7 5 3 6 9 4 8 2 1
