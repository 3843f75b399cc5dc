# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 8002
genre: sudoku
difficulty: '2'
grid: |
  . 7 5 8 . . . . .
  . 3 . . 2 . . . 5
  . 1 . 3 . . 2 9 .
  . 2 . 1 9 . 6 . .
  1 6 . . . . . 7 8
  . . 4 . 3 8 . 1 .
  . 4 1 . . 3 . 5 .
  3 . . . 8 . . 6 .
  . . . . . 4 3 2 .
solution: |
  2 7 5 8 1 9 4 3 6
  4 3 9 7 2 6 1 8 5
  8 1 6 3 4 5 2 9 7
  5 2 8 1 9 7 6 4 3
  1 6 3 4 5 2 9 7 8
  7 9 4 6 3 8 5 1 2
  6 4 1 2 7 3 8 5 9
  3 5 2 9 8 1 7 6 4
  9 8 7 5 6 4 3 2 1
