# Puzzle 9 (attempt 13) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  . 9 . 4 . . . . 5
  . 4 . . . 9 2 6 .
  . . 7 . 6 8 . . 4
  . . . 3 . . . 2 .
  . . 3 . 4 . 8 . .
  . 7 . . . 6 . . .
  5 . . 7 3 . 9 . .
  . 3 6 8 . . . 4 .
  9 . . . . 1 . 3 .
solution: |
  6 9 8 4 2 3 1 7 5
  3 4 5 1 7 9 2 6 8
  1 2 7 5 6 8 3 9 4
  4 5 1 3 8 7 6 2 9
  2 6 3 9 4 5 8 1 7
  8 7 9 2 1 6 4 5 3
  5 1 2 7 3 4 9 8 6
  7 3 6 8 9 2 5 4 1
  9 8 4 6 5 1 7 3 2
