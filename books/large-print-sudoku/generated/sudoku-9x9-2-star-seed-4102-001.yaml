# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  7 5 . 8 . . 9 . .
  . . 3 . . 7 . . .
  . . . . 3 . 2 . .
  . 9 2 . 5 6 8 . .
  . 1 . . . . . 3 .
  . . 8 2 7 . 1 9 .
  . . 4 . 9 . . . .
  . . . 7 . . 4 . .
  . . 6 . . 2 . 1 9
solution: |
  7 5 1 8 2 4 9 6 3
  2 6 3 9 1 7 5 8 4
  4 8 9 6 3 5 2 7 1
  3 9 2 1 5 6 8 4 7
  5 1 7 4 8 9 6 3 2
  6 4 8 2 7 3 1 9 5
  1 2 4 3 9 8 7 5 6
  9 3 5 7 6 1 4 2 8
  8 7 6 5 4 2 3 1 9
