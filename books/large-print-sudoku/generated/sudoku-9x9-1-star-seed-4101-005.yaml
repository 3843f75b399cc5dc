# Puzzle 5 (attempt 5) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  . 3 . . 4 . . . .
  1 6 . 7 . 9 2 . 8
  8 . . . . . . 3 9
  3 . . . 9 4 . . 6
  . 2 . 6 . 3 . 8 .
  6 . . 2 1 . . . 4
  7 5 . . . . . . 3
  4 . 3 9 . 2 . 6 5
  . . . . 5 . . 1 .
solution: |
  2 3 9 1 4 8 6 5 7
  1 6 5 7 3 9 2 4 8
  8 4 7 5 2 6 1 3 9
  3 7 1 8 9 4 5 2 6
  5 2 4 6 7 3 9 8 1
  6 9 8 2 1 5 3 7 4
  7 5 2 4 6 1 8 9 3
  4 1 3 9 8 2 7 6 5
  9 8 6 3 5 7 4 1 2
