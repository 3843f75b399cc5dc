# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 14-16 --seed 9104
genre: sudoku
difficulty: '1'
grid: |
  3 2 . . 6 .
  . . . . . .
  2 . 4 . 5 6
  5 6 . 2 . 4
  . . . . . .
  . 4 . . 1 2
solution: |
  3 2 5 4 6 1
  4 1 6 3 2 5
  2 3 4 1 5 6
  5 6 1 2 3 4
  1 5 2 6 4 3
  6 4 3 5 1 2
