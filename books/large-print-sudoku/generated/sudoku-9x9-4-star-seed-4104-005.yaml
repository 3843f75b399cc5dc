# Puzzle 5 (attempt 11) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  . . 9 . . 7 . . .
  1 8 . 2 . 6 . . .
  . . . 5 . . . 1 4
  9 . 3 . . . . . 7
  . 2 8 . . . 1 9 .
  5 . . . . . 4 . 6
  2 3 . . . 1 . . .
  . . . 7 . 5 . 2 9
  . . . 3 . . 5 . .
solution: |
  3 5 9 4 1 7 8 6 2
  1 8 4 2 9 6 7 5 3
  6 7 2 5 3 8 9 1 4
  9 6 3 1 5 4 2 8 7
  4 2 8 6 7 3 1 9 5
  5 1 7 8 2 9 4 3 6
  2 3 5 9 4 1 6 7 8
  8 4 1 7 6 5 3 2 9
  7 9 6 3 8 2 5 4 1
