# Puzzle 8 (attempt 8) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  . 2 5 7 . 8 . . .
  . . . 1 . . . 5 .
  8 . 1 . 2 4 . 7 .
  2 . . 4 . . . . .
  3 9 8 . 1 . 6 4 5
  . . . . . 9 . . 1
  . 3 . 6 4 . 9 . 7
  . 7 . . . 2 . . .
  . . . 3 . 5 4 2 .
solution: |
  9 2 5 7 3 8 1 6 4
  7 4 3 1 9 6 8 5 2
  8 6 1 5 2 4 3 7 9
  2 1 6 4 5 3 7 9 8
  3 9 8 2 1 7 6 4 5
  4 5 7 8 6 9 2 3 1
  5 3 2 6 4 1 9 8 7
  6 7 4 9 8 2 5 1 3
  1 8 9 3 7 5 4 2 6
