# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 6x6 --difficulty 1 --seed 1097
genre: sudoku
difficulty: '1'
grid: |
  . . . . . .
  2 6 . . 4 .
  3 . 1 6 . .
  . . 6 3 . 5
  . 1 . . 3 2
  . . . . . .
solution: |
  1 4 3 2 5 6
  2 6 5 1 4 3
  3 5 1 6 2 4
  4 2 6 3 1 5
  6 1 4 5 3 2
  5 3 2 4 6 1
