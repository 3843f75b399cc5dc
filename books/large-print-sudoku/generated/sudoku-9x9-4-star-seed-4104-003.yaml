# Puzzle 3 (attempt 6) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  . 6 8 1 . 2 . . 7
  . 3 . . . . . 4 .
  . . . 5 . . 8 . .
  . 8 . 3 . . 2 . .
  . . 6 2 . 4 9 . .
  . . 9 . . 7 . 3 .
  . . 1 . . 5 . . .
  . 4 . . . . . 6 .
  8 . . 7 . 3 4 2 .
solution: |
  5 6 8 1 4 2 3 9 7
  1 3 2 9 7 8 6 4 5
  9 7 4 5 3 6 8 1 2
  4 8 7 3 1 9 2 5 6
  3 1 6 2 5 4 9 7 8
  2 5 9 6 8 7 1 3 4
  6 2 1 4 9 5 7 8 3
  7 4 3 8 2 1 5 6 9
  8 9 5 7 6 3 4 2 1
