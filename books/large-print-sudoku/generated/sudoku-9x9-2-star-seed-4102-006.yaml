# Puzzle 6 (attempt 6) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  . 6 5 . . 2 4 . .
  . . . . . 8 3 . .
  . 4 . 6 3 . . . .
  . . 3 2 . . . 8 1
  . . 8 . . . 6 . .
  1 9 . . . 6 5 . .
  . . . . 7 3 . 9 .
  . . 2 9 . . . . .
  . . 6 4 . . 7 5 .
solution: |
  3 6 5 1 9 2 4 7 8
  2 1 7 5 4 8 3 6 9
  8 4 9 6 3 7 1 2 5
  6 7 3 2 5 4 9 8 1
  5 2 8 3 1 9 6 4 7
  1 9 4 7 8 6 5 3 2
  4 5 1 8 7 3 2 9 6
  7 3 2 9 6 5 8 1 4
  9 8 6 4 2 1 7 5 3
