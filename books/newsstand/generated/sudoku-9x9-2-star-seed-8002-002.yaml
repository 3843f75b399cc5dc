# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 8002
genre: sudoku
difficulty: '2'
grid: |
  . 5 3 . 4 . . . 8
  . . 9 . . . . . .
  . 4 . . . 7 5 3 .
  . . 4 . 7 . . 6 3
  8 . . 4 . 3 . . 7
  3 2 . . 1 . 4 . .
  . 6 1 8 . . . 4 .
  . . . . . . 8 . .
  9 . . . 6 . 3 2 .
solution: |
  6 5 3 2 4 1 7 9 8
  2 7 9 3 8 5 6 1 4
  1 4 8 6 9 7 5 3 2
  5 1 4 9 7 8 2 6 3
  8 9 6 4 2 3 1 5 7
  3 2 7 5 1 6 4 8 9
  7 6 1 8 3 2 9 4 5
  4 3 2 1 5 9 8 7 6
  9 8 5 7 6 4 3 2 1
