# Puzzle 9 (attempt 9) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  6 . . . . 8 . . 7
  . . 3 5 . . . 1 .
  1 7 . 2 3 6 . . .
  7 8 1 . . . . 3 9
  . . . 3 . 4 . . .
  3 5 . . . . 7 6 2
  . . . 7 5 1 . 9 6
  . 9 . . . 3 2 . .
  8 . . 9 . . . . 3
solution: |
  6 4 5 1 9 8 3 2 7
  9 2 3 5 4 7 6 1 8
  1 7 8 2 3 6 9 5 4
  7 8 1 6 2 5 4 3 9
  2 6 9 3 7 4 1 8 5
  3 5 4 8 1 9 7 6 2
  4 3 2 7 5 1 8 9 6
  5 9 6 4 8 3 2 7 1
  8 1 7 9 6 2 5 4 3
