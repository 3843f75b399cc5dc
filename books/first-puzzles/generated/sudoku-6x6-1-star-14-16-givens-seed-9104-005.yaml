# Puzzle 5 (attempt 5) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 14-16 --seed 9104
genre: sudoku
difficulty: '1'
grid: |
  3 4 . 5 6 .
  . 5 . . . .
  1 . 6 . . .
  . . . 2 . 6
  . . . . 5 .
  . 6 5 . 2 1
solution: |
  3 4 1 5 6 2
  6 5 2 1 4 3
  1 2 6 4 3 5
  5 3 4 2 1 6
  2 1 3 6 5 4
  4 6 5 3 2 1
