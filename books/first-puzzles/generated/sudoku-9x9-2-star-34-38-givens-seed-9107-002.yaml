# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 34-38 --seed 9107
genre: sudoku
difficulty: '2'
grid: |
  . . . 2 5 . 1 6 .
  . . 9 . 7 6 . 8 3
  . . 2 8 1 . . 9 .
  . . 5 9 3 . 6 . .
  2 . . . . . . . 9
  . . 8 . 4 1 5 . .
  . 4 . . 2 8 9 . .
  3 2 . 1 9 . 8 . .
  . 8 7 . 6 4 . . .
solution: |
  8 3 4 2 5 9 1 6 7
  1 5 9 4 7 6 2 8 3
  7 6 2 8 1 3 4 9 5
  4 7 5 9 3 2 6 1 8
  2 1 3 6 8 5 7 4 9
  6 9 8 7 4 1 5 3 2
  5 4 1 3 2 8 9 7 6
  3 2 6 1 9 7 8 5 4
  9 8 7 5 6 4 3 2 1
