# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  4 3 . . 9 . 5 . .
  8 . . . . . . . 7
  5 . . 2 1 . . . .
  . . 3 . . . 9 7 8
  . 7 . . . . . 5 .
  6 4 8 . . . 3 . .
  . . . . 2 8 . . 5
  2 . . . . . . . 1
  . . 6 . 4 . . 8 9
solution: |
  4 3 1 8 9 7 5 2 6
  8 2 9 6 3 5 1 4 7
  5 6 7 2 1 4 8 9 3
  1 5 3 4 6 2 9 7 8
  9 7 2 3 8 1 6 5 4
  6 4 8 7 5 9 3 1 2
  3 9 4 1 2 8 7 6 5
  2 8 5 9 7 6 4 3 1
  7 1 6 5 4 3 2 8 9
