# Puzzle 2 (attempt 3) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  . . 7 . 3 . . . .
  . . 6 . . 5 . . .
  5 3 . 9 . . 4 . 2
  . 2 . . 1 . 8 . 4
  . . . 5 . 7 . . .
  8 . 1 . 4 . . 5 .
  1 . 4 . . 3 . 9 8
  . . . 4 . . 2 . .
  . . . . 5 . 6 . .
solution: |
  2 1 7 8 3 4 9 6 5
  4 9 6 1 2 5 3 8 7
  5 3 8 9 7 6 4 1 2
  7 2 5 6 1 9 8 3 4
  3 4 9 5 8 7 1 2 6
  8 6 1 3 4 2 7 5 9
  1 7 4 2 6 3 5 9 8
  6 5 3 4 9 8 2 7 1
  9 8 2 7 5 1 6 4 3
