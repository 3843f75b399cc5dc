# Puzzle 3 (attempt 3) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 14-16 --seed 9104
genre: sudoku
difficulty: '1'
grid: |
  . . 4 . . .
  . 3 2 . 4 5
  . . 5 . 3 .
  . 4 . 5 . .
  6 2 . 1 5 .
  . . . 3 . .
solution: |
  5 6 4 2 1 3
  1 3 2 6 4 5
  2 1 5 4 3 6
  3 4 6 5 2 1
  6 2 3 1 5 4
  4 5 1 3 6 2
