# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  . . . 4 . . 1 . 7
  2 8 . . . . . 5 4
  3 7 . . . . . . .
  . . 3 . 1 4 . . .
  . . . 3 . 9 . . .
  . . . 8 6 . 2 . .
  . . . . . . . 8 5
  4 5 . . . . . 6 1
  6 . 9 . . 5 . . .
solution: |
  5 9 6 4 3 8 1 2 7
  2 8 1 9 7 6 3 5 4
  3 7 4 1 5 2 8 9 6
  8 2 3 5 1 4 6 7 9
  1 6 7 3 2 9 5 4 8
  9 4 5 8 6 7 2 1 3
  7 3 2 6 4 1 9 8 5
  4 5 8 2 9 3 7 6 1
  6 1 9 7 8 5 4 3 2
