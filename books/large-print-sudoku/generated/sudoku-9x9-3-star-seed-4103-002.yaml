# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  4 . . 2 . . 5 . .
  . 2 . . 5 . . . 8
  1 . . . . . . . 7
  . 1 . 7 3 . . . 6
  . . 8 4 . 1 3 . .
  3 . . . 9 6 . 4 .
  5 . . . . . . . 3
  8 . . . 1 . . 5 .
  . . 6 . . 3 . . 1
solution: |
  4 6 3 2 7 8 5 1 9
  7 2 9 1 5 4 6 3 8
  1 8 5 3 6 9 4 2 7
  2 1 4 7 3 5 8 9 6
  6 9 8 4 2 1 3 7 5
  3 5 7 8 9 6 1 4 2
  5 4 1 9 8 2 7 6 3
  8 3 2 6 1 7 9 5 4
  9 7 6 5 4 3 2 8 1
