# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --layout jigsaw --difficulty 1 --seed 8011
genre: sudoku
title: Jigsaw Sudoku
difficulty: '1'
grid: |
  7 . . . 5 3 . . 2
  . 5 . 9 2 . . . .
  . 9 . 2 4 1 7 5 6
  . . 5 . . 6 . 1 .
  . . . 7 . 5 . . .
  . 4 . 1 . . 9 . .
  9 2 7 4 6 8 . 3 .
  . . . . 3 9 . 2 .
  1 . . 5 7 . . . 9
regions: |
  A A B B B B B C C
  A A A B B B B C C
  A A A A D E C C C
  F F F D D E E C C
  F F F D D D E E E
  G G F F D D E E E
  G G G F D H H H H
  G G I I I I H H H
  G G I I I I I H H
solution: |
  7 1 4 8 5 3 6 9 2
  4 5 6 9 2 7 1 8 3
  3 9 8 2 4 1 7 5 6
  8 7 5 3 9 6 2 1 4
  2 6 9 7 1 5 3 4 8
  6 4 3 1 8 2 9 7 5
  9 2 7 4 6 8 5 3 1
  5 8 1 6 3 9 4 2 7
  1 3 2 5 7 4 8 6 9
