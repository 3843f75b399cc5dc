# Puzzle 3 (attempt 4) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  2 6 . . 7 . . 3 .
  1 4 . . 3 5 . 2 .
  . . . . . . 4 . 5
  . . . . . . . . 4
  . 5 . 3 . 9 . 8 .
  9 . . . . . . . .
  7 . 1 . . . . . .
  . 2 . 8 9 . . 5 1
  . 9 . . 6 . . 4 3
solution: |
  2 6 5 4 7 8 1 3 9
  1 4 7 9 3 5 8 2 6
  3 8 9 1 2 6 4 7 5
  8 1 6 2 5 7 3 9 4
  4 5 2 3 1 9 6 8 7
  9 7 3 6 8 4 5 1 2
  7 3 1 5 4 2 9 6 8
  6 2 4 8 9 3 7 5 1
  5 9 8 7 6 1 2 4 3
