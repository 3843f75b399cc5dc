# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 8001
genre: sudoku
difficulty: '1'
grid: |
  . . 2 . . 3 . . .
  . . . . 4 . 7 9 .
  . 8 9 7 . . . . 6
  6 1 . . 7 . . 5 .
  . . 8 . . . 2 . .
  . 7 . . 5 . . 6 9
  1 . . . . 7 8 2 .
  . 4 6 . 8 . . . .
  . . . 5 . . 6 . .
solution: |
  7 6 2 1 9 3 5 8 4
  5 3 1 8 4 6 7 9 2
  4 8 9 7 2 5 3 1 6
  6 1 3 9 7 2 4 5 8
  9 5 8 6 1 4 2 3 7
  2 7 4 3 5 8 1 6 9
  1 9 5 4 6 7 8 2 3
  3 4 6 2 8 1 9 7 5
  8 2 7 5 3 9 6 4 1
