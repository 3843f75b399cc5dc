# Puzzle 8 (attempt 12) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  . . 5 9 1 . . . .
  . 8 . 2 7 . . 5 .
  2 9 . 6 . . 4 . 8
  7 . 8 4 . . . . .
  . . . . . . . . .
  . . . . . 7 2 . 3
  3 . 9 . . 1 . 4 7
  . 1 . . 8 9 . 3 .
  . . . . 4 2 9 . .
solution: |
  4 7 5 9 1 8 3 2 6
  6 8 3 2 7 4 1 5 9
  2 9 1 6 3 5 4 7 8
  7 3 8 4 2 6 5 9 1
  1 5 2 8 9 3 7 6 4
  9 4 6 1 5 7 2 8 3
  3 2 9 5 6 1 8 4 7
  5 1 4 7 8 9 6 3 2
  8 6 7 3 4 2 9 1 5
