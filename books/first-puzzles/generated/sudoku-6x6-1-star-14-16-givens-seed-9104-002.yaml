# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 6x6 --difficulty 1 --givens 14-16 --seed 9104
genre: sudoku
difficulty: '1'
grid: |
  1 . . 3 . .
  . . . 4 . 1
  3 4 . 2 . 6
  5 . 6 . 3 4
  6 . 2 . . .
  . . 3 . . 2
solution: |
  1 6 4 3 2 5
  2 3 5 4 6 1
  3 4 1 2 5 6
  5 2 6 1 3 4
  6 1 2 5 4 3
  4 5 3 6 1 2
