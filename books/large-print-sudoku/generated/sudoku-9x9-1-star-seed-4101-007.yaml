# Puzzle 7 (attempt 7) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  1 . . 5 . 7 3 2 6
  8 . 5 . 1 . . . .
  . 6 . . . . . . 8
  . . . 1 . . . . 5
  9 1 8 . . . 7 4 3
  3 . . . . 4 . . .
  2 . . . . . . 6 .
  . . . . 6 . 4 . 2
  4 7 6 9 . 2 . . 1
solution: |
  1 9 4 5 8 7 3 2 6
  8 2 5 3 1 6 9 7 4
  7 6 3 2 4 9 1 5 8
  6 4 7 1 9 3 2 8 5
  9 1 8 6 2 5 7 4 3
  3 5 2 8 7 4 6 1 9
  2 8 9 4 3 1 5 6 7
  5 3 1 7 6 8 4 9 2
  4 7 6 9 5 2 8 3 1
