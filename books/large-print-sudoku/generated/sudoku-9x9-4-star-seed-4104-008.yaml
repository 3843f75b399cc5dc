# Puzzle 8 (attempt 18) of: gridpress generate sudoku --size 9x9 --difficulty 4 --seed 4104
genre: sudoku
difficulty: '4'
grid: |
  3 . . . . 7 . 9 4
  . . . . . . 7 . .
  7 5 . 8 . . 2 . .
  . . . . 7 . . 8 .
  1 . 7 . 5 . 3 . 2
  . 9 . . 6 . . . .
  . . 2 . . 9 . 4 5
  . . 1 . . . . . .
  9 7 . 6 . . . . 1
solution: |
  3 8 6 5 2 7 1 9 4
  2 1 9 4 3 6 7 5 8
  7 5 4 8 9 1 2 3 6
  6 2 3 1 7 4 5 8 9
  1 4 7 9 5 8 3 6 2
  5 9 8 3 6 2 4 1 7
  8 3 2 7 1 9 6 4 5
  4 6 1 2 8 5 9 7 3
  9 7 5 6 4 3 8 2 1
