# Puzzle 4 (attempt 4) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  . . 9 . . . . . 5
  . . 5 . 6 4 . 2 .
  . 2 6 7 8 . 1 . .
  9 . . . 5 . . . 7
  . . . 6 . 8 . . .
  8 . . . 9 . . . 2
  . . 2 . 1 6 8 9 .
  . 1 . 2 3 . 4 . .
  6 . . . . . 2 . .
solution: |
  4 8 9 3 2 1 7 6 5
  1 7 5 9 6 4 3 2 8
  3 2 6 7 8 5 1 4 9
  9 3 4 1 5 2 6 8 7
  2 5 1 6 7 8 9 3 4
  8 6 7 4 9 3 5 1 2
  7 4 2 5 1 6 8 9 3
  5 1 8 2 3 9 4 7 6
  6 9 3 8 4 7 2 5 1
