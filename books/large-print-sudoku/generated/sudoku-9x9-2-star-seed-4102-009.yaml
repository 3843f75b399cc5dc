# Puzzle 9 (attempt 9) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  . . . 9 . 2 6 . .
  6 . . . . . . . 5
  . 2 . . 6 . . 3 7
  7 . 1 . 9 6 . . .
  . 6 . . . . . 4 .
  . . . 1 4 . 7 . 8
  1 7 . . 8 . . 5 .
  3 . . . . . . . 4
  . . 6 7 . 4 . . .
solution: |
  4 3 5 9 7 2 6 8 1
  6 1 7 4 3 8 2 9 5
  8 2 9 5 6 1 4 3 7
  7 4 1 8 9 6 5 2 3
  5 6 8 3 2 7 1 4 9
  2 9 3 1 4 5 7 6 8
  1 7 4 2 8 3 9 5 6
  3 5 2 6 1 9 8 7 4
  9 8 6 7 5 4 3 1 2
