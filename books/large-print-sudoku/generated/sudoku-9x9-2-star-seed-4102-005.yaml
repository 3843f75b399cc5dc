# Puzzle 5 (attempt 5) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  3 5 . . . . . . 9
  2 . . 4 9 5 . . .
  . . . . 2 . 6 . .
  . 2 . . 3 . . 9 .
  . 4 . . . . . 8 .
  . 6 . . 7 . . 1 .
  . . 4 . 6 . . . .
  . . . 9 5 1 . . 4
  6 . . . . . . 3 8
solution: |
  3 5 7 1 8 6 2 4 9
  2 1 6 4 9 5 8 7 3
  4 8 9 3 2 7 6 5 1
  5 2 1 6 3 8 4 9 7
  7 4 3 2 1 9 5 8 6
  9 6 8 5 7 4 3 1 2
  1 7 4 8 6 3 9 2 5
  8 3 2 9 5 1 7 6 4
  6 9 5 7 4 2 1 3 8
