# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 8004
genre: sudoku
difficulty: '4'
grid: |
  . 4 . . 2 . 3 . .
  . . 5 7 . . . 4 .
  8 . . 1 3 . . 2 .
  2 . 6 . 5 . . 9 .
  . . . . . . . . .
  . 9 . . 7 . 2 . 5
  . 3 . . 4 7 . . 2
  . 5 . . . 9 1 . .
  . . 4 . 1 . . 6 .
solution: |
  1 4 9 5 2 6 3 7 8
  3 2 5 7 9 8 6 4 1
  8 6 7 1 3 4 5 2 9
  2 1 6 4 5 3 8 9 7
  5 7 3 9 8 2 4 1 6
  4 9 8 6 7 1 2 3 5
  6 3 1 8 4 7 9 5 2
  7 5 2 3 6 9 1 8 4
  9 8 4 2 1 5 7 6 3
