# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 9x9 --layout jigsaw --difficulty 1 --seed 8011
genre: sudoku
title: Jigsaw Sudoku
difficulty: '1'
grid: |
  . . 4 . 5 . 1 . .
  8 . 1 . . 9 7 . .
  3 . . . 1 7 4 9 8
  . . . 5 9 . 8 . 2
  . . . . . . . . .
  5 . 6 . 2 8 . . .
  7 4 9 2 8 . . . 6
  . . 8 7 . . 2 . 1
  . . 3 . 4 . 9 . .
regions: |
  A A A B B B C C C
  A A A B B B C C C
  A A D E B B B F C
  A D D E E F F F C
  G D D E E E F F C
  G D D D E E F F H
  G D I I I E F H H
  G G G I I I H H H
  G G G I I I H H H
solution: |
  9 7 4 8 5 2 1 6 3
  8 2 1 3 6 9 7 4 5
  3 5 2 6 1 7 4 9 8
  6 3 7 5 9 4 8 1 2
  1 8 5 4 7 3 6 2 9
  5 1 6 9 2 8 3 7 4
  7 4 9 2 8 1 5 3 6
  4 9 8 7 3 6 2 5 1
  2 6 3 1 4 5 9 8 7
