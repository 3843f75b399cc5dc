# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  6 7 . . . . 4 2 .
  . 2 . . . 7 5 . 9
  5 . . 9 . . . . .
  . 5 6 2 3 . . 8 .
  . . 7 . . . 6 . .
  . 9 . . 5 6 3 4 .
  . . . . . 1 . . 5
  2 . 3 5 . . . 6 .
  . 8 5 . . . . 3 4
solution: |
  6 7 9 8 1 5 4 2 3
  3 2 8 4 6 7 5 1 9
  5 4 1 9 2 3 8 7 6
  1 5 6 2 3 4 9 8 7
  4 3 7 1 9 8 6 5 2
  8 9 2 7 5 6 3 4 1
  7 6 4 3 8 1 2 9 5
  2 1 3 5 4 9 7 6 8
  9 8 5 6 7 2 1 3 4
