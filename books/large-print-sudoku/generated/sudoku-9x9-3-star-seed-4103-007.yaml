# Puzzle 7 (attempt 11) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  . . 3 . . 9 . . .
  . 7 . 1 4 . . . .
  . 6 4 2 3 . . . .
  4 . 5 . . . . 6 .
  . . 2 . 6 . 7 . .
  . 9 . . . . 1 . 2
  . . . . 1 2 9 8 .
  . . . . 5 8 . 7 .
  . . . 3 . . 2 . .
solution: |
  1 5 3 8 7 9 6 2 4
  2 7 8 1 4 6 5 3 9
  9 6 4 2 3 5 8 1 7
  4 1 5 9 2 7 3 6 8
  8 3 2 4 6 1 7 9 5
  6 9 7 5 8 3 1 4 2
  5 4 6 7 1 2 9 8 3
  3 2 9 6 5 8 4 7 1
  7 8 1 3 9 4 2 5 6
