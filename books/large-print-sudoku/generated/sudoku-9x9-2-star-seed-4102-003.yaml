# Puzzle 3 (attempt 3) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  . . . 1 4 . . . 7
  6 7 9 5 . . . . .
  . 1 . . . . . 8 .
  1 8 . 6 3 . . 5 .
  . . . . . . . . .
  . 6 . . 9 5 . 1 2
  . 3 . . . . . 7 .
  . . . . . 8 6 4 3
  4 . . . 5 3 . . .
solution: |
  8 2 3 1 4 6 5 9 7
  6 7 9 5 8 2 1 3 4
  5 1 4 3 7 9 2 8 6
  1 8 2 6 3 4 7 5 9
  9 4 5 2 1 7 3 6 8
  3 6 7 8 9 5 4 1 2
  2 3 8 4 6 1 9 7 5
  7 5 1 9 2 8 6 4 3
  4 9 6 7 5 3 8 2 1
