# Puzzle 8 (attempt 8) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  8 . 3 . . . 9 4 .
  6 . . . . . . . .
  . . 9 . . 6 3 . 5
  . . . . 9 8 . . 2
  . 3 . 7 . 5 . 8 .
  9 . . 2 1 . . . .
  1 . 4 6 . . 8 . .
  . . . . . . . . 3
  . 9 7 . . . 6 . 1
solution: |
  8 2 3 1 5 7 9 4 6
  6 1 5 3 4 9 2 7 8
  7 4 9 8 2 6 3 1 5
  5 6 1 4 9 8 7 3 2
  4 3 2 7 6 5 1 8 9
  9 7 8 2 1 3 5 6 4
  1 5 4 6 3 2 8 9 7
  2 8 6 9 7 1 4 5 3
  3 9 7 5 8 4 6 2 1
