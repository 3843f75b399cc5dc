# Puzzle 9 (attempt 24) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  . 9 . . 5 . . . 2
  . . . . . 4 1 . 9
  . . 6 . . . . . .
  . 8 . 4 2 . 7 . .
  . 1 . 3 . 7 . 5 .
  . . 9 . 8 6 . 1 .
  . . . . . . 8 . .
  7 . 4 8 . . . . .
  9 . . . 6 . . 2 .
solution: |
  1 9 7 6 5 8 3 4 2
  8 5 3 2 7 4 1 6 9
  2 4 6 1 3 9 5 8 7
  6 8 5 4 2 1 7 9 3
  4 1 2 3 9 7 6 5 8
  3 7 9 5 8 6 2 1 4
  5 2 1 9 4 3 8 7 6
  7 6 4 8 1 2 9 3 5
  9 3 8 7 6 5 4 2 1
