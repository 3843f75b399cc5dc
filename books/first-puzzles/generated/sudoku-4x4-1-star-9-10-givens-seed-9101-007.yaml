# Puzzle 7 (attempt 7) of: gridpress generate sudoku --size 4x4 --difficulty 1 --givens 9-10 --seed 9101
genre: sudoku
difficulty: '1'
grid: |
  2 . . 1
  3 1 . 4
  1 . 4 3
  4 . . 2
solution: |
  2 4 3 1
  3 1 2 4
  1 2 4 3
  4 3 1 2
