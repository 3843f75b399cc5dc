# Puzzle 3 (attempt 3) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  . 7 5 1 . . 3 6 .
  9 . . . . 7 4 . .
  . . . 5 3 9 1 . 7
  6 5 . . . . . 3 .
  4 . . 8 . 3 . . 1
  . 3 . . . . . 4 8
  5 . 1 3 9 2 . . .
  . . 2 6 . . . . 4
  . 9 6 . . 5 2 1 .
solution: |
  2 7 5 1 4 8 3 6 9
  9 1 3 2 6 7 4 8 5
  8 6 4 5 3 9 1 2 7
  6 5 8 9 1 4 7 3 2
  4 2 7 8 5 3 6 9 1
  1 3 9 7 2 6 5 4 8
  5 4 1 3 9 2 8 7 6
  3 8 2 6 7 1 9 5 4
  7 9 6 4 8 5 2 1 3
