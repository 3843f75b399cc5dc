# Puzzle 6 (attempt 9) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  5 . 7 . . 4 . 9 .
  . . 8 . . . . . 5
  6 1 9 . . . . . 2
  . . . . . 8 . . 9
  . 8 . 2 . 1 . 6 .
  2 . . 3 . . . . .
  8 . . . . . 9 5 4
  9 . . . . . 6 . .
  . 6 . 9 . . 3 . 1
solution: |
  5 2 7 1 3 4 8 9 6
  3 4 8 6 2 9 1 7 5
  6 1 9 8 7 5 4 3 2
  1 7 3 5 6 8 2 4 9
  4 8 5 2 9 1 7 6 3
  2 9 6 3 4 7 5 1 8
  8 3 2 7 1 6 9 5 4
  9 5 1 4 8 3 6 2 7
  7 6 4 9 5 2 3 8 1
