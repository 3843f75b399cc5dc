# Puzzle 3 (attempt 3) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 34-38 --seed 9107
genre: sudoku
difficulty: '2'
grid: |
  . . . . . 7 3 5 9
  . . 3 . 2 5 . 4 .
  . . . 8 9 . . 2 .
  . . 7 . . 2 . . 8
  1 5 . 3 8 9 . 7 6
  8 . . 5 . . 1 . .
  . 2 . . 4 6 . . .
  . 8 . 2 3 . 7 . .
  3 7 6 9 . . . . .
solution: |
  2 1 8 4 6 7 3 5 9
  6 9 3 1 2 5 8 4 7
  7 4 5 8 9 3 6 2 1
  4 3 7 6 1 2 5 9 8
  1 5 2 3 8 9 4 7 6
  8 6 9 5 7 4 1 3 2
  5 2 1 7 4 6 9 8 3
  9 8 4 2 3 1 7 6 5
  3 7 6 9 5 8 2 1 4
