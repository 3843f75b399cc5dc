# Puzzle 7 (attempt 7) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  . 8 5 . 3 1 . . .
  . . 6 . . . . 7 .
  . 7 . . . 8 . 1 .
  . 5 . . 2 . 9 . .
  4 . 2 . . . 5 . 7
  . . 7 . 4 . . 8 .
  . 2 . 3 . . . 9 .
  . 6 . . . . 7 . .
  . . . 6 5 . 4 2 .
solution: |
  2 8 5 7 3 1 6 4 9
  1 4 6 2 9 5 3 7 8
  3 7 9 4 6 8 2 1 5
  8 5 3 1 2 7 9 6 4
  4 1 2 9 8 6 5 3 7
  6 9 7 5 4 3 1 8 2
  5 2 1 3 7 4 8 9 6
  9 6 4 8 1 2 7 5 3
  7 3 8 6 5 9 4 2 1
