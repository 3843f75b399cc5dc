# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  . 9 . 1 . . 2 . .
  . . 4 . . . . 1 .
  5 . . . 8 . . . 4
  . 2 . . 6 . . 3 9
  . . . . 5 . . . .
  6 3 . . 9 . . 4 .
  2 . . . 3 . . . 8
  . 6 . . . . 5 . .
  . . 7 . . 5 . 2 .
solution: |
  8 9 6 1 7 4 2 5 3
  3 7 4 5 2 9 8 1 6
  5 1 2 3 8 6 9 7 4
  7 2 5 4 6 8 1 3 9
  1 4 9 7 5 3 6 8 2
  6 3 8 2 9 1 7 4 5
  2 5 1 9 3 7 4 6 8
  4 6 3 8 1 2 5 9 7
  9 8 7 6 4 5 3 2 1
