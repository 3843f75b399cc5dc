# Puzzle 1 (attempt 3) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 8003
genre: sudoku
difficulty: '3'
grid: |
  . . 4 . 8 . . 6 .
  6 . 1 2 5 . . 8 .
  . . . . . . . . 1
  5 . 3 . . . . . .
  9 . 2 8 . 3 7 . 5
  . . . . . . 1 . 2
  2 . . . . . . . .
  . 4 . . 3 2 6 . 8
  . 9 . . 4 . 5 . .
solution: |
  3 5 4 1 8 9 2 6 7
  6 7 1 2 5 4 3 8 9
  8 2 9 3 7 6 4 5 1
  5 1 3 4 2 7 8 9 6
  9 6 2 8 1 3 7 4 5
  4 8 7 6 9 5 1 3 2
  2 3 8 5 6 1 9 7 4
  7 4 5 9 3 2 6 1 8
  1 9 6 7 4 8 5 2 3
