# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --layout jigsaw --difficulty 4 --seed 8014
genre: sudoku
title: Jigsaw Sudoku
difficulty: '4'
grid: |
  1 . 2 . . . 5 . 4
  . 4 . . 3 . 7 8 .
  . . . . . . 9 . .
  . 6 . . 1 4 . . .
  . . . . . . . . .
  . . . 6 9 . . 1 .
  . . 3 . . . . . .
  . 8 4 . 6 . . 5 .
  2 . 6 . . . 8 . 3
regions: |
  A A A A A B B B B
  A A C C C C D B B
  A A C C E C D B B
  F F C C E E D D B
  F F F E E E D D D
  G F F E E H H D D
  G G F H E H H I I
  G G F H H H H I I
  G G G G I I I I I
solution: |
  1 7 2 9 8 3 5 6 4
  5 4 9 1 3 6 7 8 2
  6 3 8 4 5 2 9 7 1
  8 6 7 5 1 4 2 3 9
  7 9 1 3 2 8 6 4 5
  4 2 5 6 9 7 3 1 8
  9 1 3 8 7 5 4 2 6
  3 8 4 2 6 9 1 5 7
  2 5 6 7 4 1 8 9 3
