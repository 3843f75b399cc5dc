# Puzzle 6 (attempt 13) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  2 . . . . . . . 9
  . 5 . . . . 1 8 .
  . . 9 . 1 4 . 2 .
  . . . . . 7 . . .
  4 . 3 . . . 9 . 6
  . . . 5 . . . . .
  . 3 . 7 8 . 5 . .
  . 8 5 . . . . 1 .
  6 . . . . . . . 2
solution: |
  2 1 8 3 7 5 4 6 9
  7 5 4 2 6 9 1 8 3
  3 6 9 8 1 4 7 2 5
  5 2 1 6 9 7 3 4 8
  4 7 3 1 2 8 9 5 6
  8 9 6 5 4 3 2 7 1
  1 3 2 7 8 6 5 9 4
  9 8 5 4 3 2 6 1 7
  6 4 7 9 5 1 8 3 2
