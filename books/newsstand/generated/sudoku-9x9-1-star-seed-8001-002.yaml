# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 9x9 --difficulty 1 --seed 8001
genre: sudoku
difficulty: '1'
grid: |
  . 1 . 8 4 . . . 9
  . . 9 1 . 3 4 . .
  4 . . . . . 1 6 8
  . . . 3 7 . 2 . .
  3 . . . . . . . 6
  . . 8 . 2 5 . . .
  6 4 2 . . . . . 5
  . . 5 6 . 2 7 . .
  1 . . . 9 4 . 3 .
solution: |
  2 1 6 8 4 7 3 5 9
  8 5 9 1 6 3 4 2 7
  4 7 3 2 5 9 1 6 8
  5 9 1 3 7 6 2 8 4
  3 2 4 9 1 8 5 7 6
  7 6 8 4 2 5 9 1 3
  6 4 2 7 3 1 8 9 5
  9 3 5 6 8 2 7 4 1
  1 8 7 5 9 4 6 3 2
