# Puzzle 4 (attempt 4) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  . 2 9 6 . . . . 3
  8 6 . 2 . 3 . . 9
  . . . 1 . . 6 . .
  . . . . . 4 . 9 6
  . 4 1 . . . 5 8 .
  6 9 . 7 . . . . .
  . . 2 . . 1 . . .
  7 . . 8 . 6 . 4 5
  4 . . . . 9 3 2 .
solution: |
  1 2 9 6 4 7 8 5 3
  8 6 7 2 5 3 4 1 9
  5 3 4 1 9 8 6 7 2
  2 7 5 3 8 4 1 9 6
  3 4 1 9 6 2 5 8 7
  6 9 8 7 1 5 2 3 4
  9 5 2 4 3 1 7 6 8
  7 1 3 8 2 6 9 4 5
  4 8 6 5 7 9 3 2 1
