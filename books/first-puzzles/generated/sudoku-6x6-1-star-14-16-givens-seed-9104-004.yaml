# Puzzle 4 (attempt 4) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 14-16 --seed 9104
genre: sudoku
difficulty: '1'
grid: |
  . 5 . . . 6
  1 . . 2 . .
  4 . . 6 3 .
  . 3 1 . . 5
  . . 2 . . 3
  3 . . . 4 .
solution: |
  2 5 4 3 1 6
  1 6 3 2 5 4
  4 2 5 6 3 1
  6 3 1 4 2 5
  5 4 2 1 6 3
  3 1 6 5 4 2
