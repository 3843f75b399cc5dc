# Puzzle 6 (attempt 6) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  . 4 . 3 9 . . 7 .
  . . 9 1 . . 4 . .
  . . . 8 2 . 6 3 .
  4 . 5 . . 1 . . 7
  . . 2 9 . 8 5 . .
  6 . . 7 . . 2 . 4
  . 5 1 . 8 2 . . .
  . . 3 . . 7 8 . .
  . 2 . . 3 9 . 5 .
solution: |
  2 4 6 3 9 5 1 7 8
  3 8 9 1 7 6 4 2 5
  5 1 7 8 2 4 6 3 9
  4 3 5 2 6 1 9 8 7
  1 7 2 9 4 8 5 6 3
  6 9 8 7 5 3 2 1 4
  7 5 1 4 8 2 3 9 6
  9 6 3 5 1 7 8 4 2
  8 2 4 6 3 9 7 5 1
