# Puzzle 10 (attempt 10) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  . 2 . 8 . . 1 . .
  . 4 . . . 2 . 5 .
  3 . 8 . 1 . . . .
  . . . . 8 . 5 9 .
  1 . . 2 . 9 . . 7
  . 8 4 . 5 . . . .
  . . . . 2 . 9 . 4
  . 7 . 9 . . . 2 .
  . . 9 . . 3 . 6 .
solution: |
  5 2 7 8 4 6 1 3 9
  6 4 1 3 9 2 7 5 8
  3 9 8 7 1 5 6 4 2
  7 3 2 1 8 4 5 9 6
  1 5 6 2 3 9 4 8 7
  9 8 4 6 5 7 2 1 3
  8 6 3 5 2 1 9 7 4
  4 7 5 9 6 8 3 2 1
  2 1 9 4 7 3 8 6 5
