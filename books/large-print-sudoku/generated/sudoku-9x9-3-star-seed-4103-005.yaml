# Puzzle 5 (attempt 7) of: gridpress generate sudoku --size 9x9 --difficulty 3 --seed 4103
genre: sudoku
difficulty: '3'
grid: |
  1 . . 7 6 . . . .
  4 . . . . 9 . 1 6
  3 . . . . 4 2 . .
  . . . . 2 . 8 . .
  2 1 . . . . . 5 7
  . . 8 . 5 . . . .
  . . 1 6 . . . . 5
  6 2 . 8 . . . . 3
  . . . . 3 5 . . 1
solution: |
  1 8 2 7 6 3 5 9 4
  4 5 7 2 8 9 3 1 6
  3 6 9 5 1 4 2 7 8
  5 4 3 1 2 7 8 6 9
  2 1 6 3 9 8 4 5 7
  7 9 8 4 5 6 1 3 2
  9 3 1 6 4 2 7 8 5
  6 2 5 8 7 1 9 4 3
  8 7 4 9 3 5 6 2 1
