# Puzzle 11 (attempt 11) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  4 . . . . . . 8 .
  1 . . . . 8 7 3 .
  . 3 6 . 5 . . . 4
  9 4 . 6 . . . 2 .
  . . 3 1 9 5 6 . .
  . 1 . . . 2 . 7 3
  3 . . . 6 . 4 5 .
  . 8 1 9 . . . . 7
  . 6 . . . . . . 2
solution: |
  4 2 7 3 1 6 5 8 9
  1 5 9 2 4 8 7 3 6
  8 3 6 7 5 9 2 1 4
  9 4 8 6 7 3 1 2 5
  2 7 3 1 9 5 6 4 8
  6 1 5 4 8 2 9 7 3
  3 9 2 8 6 7 4 5 1
  5 8 1 9 2 4 3 6 7
  7 6 4 5 3 1 8 9 2
