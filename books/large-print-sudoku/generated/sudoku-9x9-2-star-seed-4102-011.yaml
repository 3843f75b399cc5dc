# Puzzle 11 (attempt 11) of: gridpress generate sudoku --size 9x9 --difficulty 2 --seed 4102
genre: sudoku
difficulty: '2'
grid: |
  2 . 4 . 7 . . . .
  8 1 . . 2 5 . . 4
  . . 9 . . . . . .
  . . 1 . 4 . 9 2 .
  7 . . . . . . . 3
  . 9 8 . 3 . 6 . .
  . . . . . . 5 . .
  5 . . 9 1 . . 4 6
  . . . . 5 . 3 . 2
solution: |
  2 5 4 3 7 9 1 6 8
  8 1 3 6 2 5 7 9 4
  6 7 9 4 8 1 2 3 5
  3 6 1 5 4 8 9 2 7
  7 2 5 1 9 6 4 8 3
  4 9 8 2 3 7 6 5 1
  1 4 2 8 6 3 5 7 9
  5 3 7 9 1 2 8 4 6
  9 8 6 7 5 4 3 1 2
