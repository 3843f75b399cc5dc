# Puzzle 7 (attempt 14) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  . 3 . . . . . 5 .
  9 . . . . . . . 6
  . 4 2 . 6 . 9 . .
  . 8 5 . . 6 . . .
  . 7 . 5 . 3 . 8 .
  . . . 8 . . 5 1 .
  . . 1 . 4 . 8 9 .
  4 . . . . . . . 5
  . 9 . . . . . 3 .
solution: |
  7 3 6 2 9 4 1 5 8
  9 1 8 7 3 5 2 4 6
  5 4 2 1 6 8 9 7 3
  1 8 5 4 7 6 3 2 9
  2 7 9 5 1 3 6 8 4
  3 6 4 8 2 9 5 1 7
  6 5 1 3 4 7 8 9 2
  4 2 3 9 8 1 7 6 5
  8 9 7 6 5 2 4 3 1
