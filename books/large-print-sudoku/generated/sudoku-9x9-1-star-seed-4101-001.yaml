# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  . . 1 . . . . . .
  2 7 . . . 5 . . 9
  . . 3 4 . . 2 6 1
  . . 9 5 . . . 7 .
  . 2 . 1 . 6 . 3 .
  . 5 . . . 9 1 . .
  3 1 4 . . 2 8 . .
  7 . . 6 . . . 4 3
  . . . . . . 7 . .
solution: |
  9 4 1 2 6 8 3 5 7
  2 7 6 3 1 5 4 8 9
  5 8 3 4 9 7 2 6 1
  1 3 9 5 2 4 6 7 8
  4 2 8 1 7 6 9 3 5
  6 5 7 8 3 9 1 2 4
  3 1 4 7 5 2 8 9 6
  7 9 2 6 8 1 5 4 3
  8 6 5 9 4 3 7 1 2
