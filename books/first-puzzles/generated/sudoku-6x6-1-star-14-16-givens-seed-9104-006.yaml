# Puzzle 6 (attempt 6) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 14-16 --seed 9104
genre: sudoku
difficulty: '1'
grid: |
  2 . 4 . 3 6
  . . . . 4 .
  . . 5 4 . 2
  1 . 2 3 . .
  . 2 . . . .
  5 6 . 1 . 4
solution: |
  2 1 4 5 3 6
  3 5 6 2 4 1
  6 3 5 4 1 2
  1 4 2 3 6 5
  4 2 1 6 5 3
  5 6 3 1 2 4
