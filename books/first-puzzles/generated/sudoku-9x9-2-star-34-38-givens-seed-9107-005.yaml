# Puzzle 5 (attempt 5) of: gridpress generate sudoku --size 9x9 --difficulty 2 --givens 34-38 --seed 9107
genre: sudoku
difficulty: '2'
grid: |
  4 2 . 8 . 6 . . 3
  8 1 . 3 . . . 5 9
  . 7 . 1 4 . . . .
  2 . . . 7 1 . . .
  . . . 2 . 5 . . .
  . . . 4 9 . . . 8
  . . . . 3 2 . 8 .
  9 8 . . . 4 . 3 1
  3 . . 9 . 8 . 4 2
solution: |
  4 2 9 8 5 6 1 7 3
  8 1 6 3 2 7 4 5 9
  5 7 3 1 4 9 8 2 6
  2 3 8 6 7 1 5 9 4
  1 9 4 2 8 5 3 6 7
  7 6 5 4 9 3 2 1 8
  6 4 1 7 3 2 9 8 5
  9 8 2 5 6 4 7 3 1
  3 5 7 9 1 8 6 4 2
