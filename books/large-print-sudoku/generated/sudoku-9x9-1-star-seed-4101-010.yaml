# Puzzle 10 (attempt 10) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 4101
genre: sudoku
difficulty: '1'
grid: |
  8 . 9 . . . 2 . 6
  . . 7 2 . 9 1 . .
  1 5 2 4 . 6 . . 8
  4 . 5 . . 3 . . .
  9 . . 7 1 4 . . 3
  . . . 8 . . 4 . 2
  2 . . 9 . 8 6 5 1
  . . 1 3 . 2 8 . .
  7 . 6 . . . 3 . 9
solution: |
  8 4 9 1 5 7 2 3 6
  3 6 7 2 8 9 1 4 5
  1 5 2 4 3 6 7 9 8
  4 1 5 6 2 3 9 8 7
  9 2 8 7 1 4 5 6 3
  6 7 3 8 9 5 4 1 2
  2 3 4 9 7 8 6 5 1
  5 9 1 3 6 2 8 7 4
  7 8 6 5 4 1 3 2 9
