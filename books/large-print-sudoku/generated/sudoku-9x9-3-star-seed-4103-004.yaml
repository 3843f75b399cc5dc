# Puzzle 4 (attempt 5) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  2 . . 3 . 5 . 7 .
  . 4 . . . 9 . . 6
  . . 1 . 2 . . . .
  . 1 . 2 6 . 7 . .
  . . 3 . . . 4 . .
  . . 7 . 9 4 . 1 .
  . . . . 3 . 8 . .
  8 . . 9 . . . 4 .
  . 9 . 8 . 6 . . 1
solution: |
  2 6 9 3 4 5 1 7 8
  5 4 8 7 1 9 2 3 6
  7 3 1 6 2 8 9 5 4
  4 1 5 2 6 3 7 8 9
  9 2 3 1 8 7 4 6 5
  6 8 7 5 9 4 3 1 2
  1 5 6 4 3 2 8 9 7
  8 7 2 9 5 1 6 4 3
  3 9 4 8 7 6 5 2 1
