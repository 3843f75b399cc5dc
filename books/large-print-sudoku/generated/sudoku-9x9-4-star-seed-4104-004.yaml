# Puzzle 4 (attempt 8) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  . . 2 7 . 3 . 6 .
  . . . 9 4 . 5 . .
  . . . . . 5 3 . .
  . 7 . . . . . . 6
  . 5 3 4 . 9 8 7 .
  9 . . . . . . 3 .
  . . 1 2 . . . . .
  . . 6 . 3 1 . . .
  . 9 . 8 . 4 6 . .
solution: |
  5 1 2 7 8 3 4 6 9
  3 6 7 9 4 2 5 8 1
  4 8 9 1 6 5 3 2 7
  1 7 4 3 2 8 9 5 6
  6 5 3 4 1 9 8 7 2
  9 2 8 6 5 7 1 3 4
  8 3 1 2 9 6 7 4 5
  7 4 6 5 3 1 2 9 8
  2 9 5 8 7 4 6 1 3
