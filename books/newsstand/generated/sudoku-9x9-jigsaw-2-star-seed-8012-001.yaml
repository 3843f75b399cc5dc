# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --layout jigsaw --difficulty 2 --seed 8012
genre: sudoku
title: Jigsaw Sudoku
difficulty: '2'
grid: |
  5 . . . . . . 3 7
  . . . . 3 1 . 6 2
  3 . . 7 . . . . .
  . 2 . . 5 6 . . 9
  . . . . . . . . .
  6 . . 9 1 . . 8 .
  . . . . . 4 . . 8
  2 4 . 3 8 . . . .
  8 9 . . . . . . 6
regions: |
  A A A A B C C C C
  A A A B B B C C C
  A D D B B B B C C
  A D D E E E B F F
  D D D E E E F F F
  D D G E E E F F H
  I I G G G G F F H
  I I I G G G H H H
  I I I I G H H H H
solution: |
  5 6 9 2 4 8 1 3 7
  4 8 7 5 3 1 9 6 2
  3 1 8 7 6 9 2 5 4
  1 2 3 4 5 6 8 7 9
  9 5 4 8 2 7 6 1 3
  6 7 2 9 1 3 4 8 5
  7 3 1 6 9 4 5 2 8
  2 4 6 3 8 5 7 9 1
  8 9 5 1 7 2 3 4 6
