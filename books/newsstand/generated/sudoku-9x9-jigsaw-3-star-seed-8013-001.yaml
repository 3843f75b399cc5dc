# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --layout jigsaw --difficulty 3 --seed 8013
genre: sudoku
title: Jigsaw Sudoku
difficulty: '3'
grid: |
  . . . . . . 1 . 6
  2 4 . . . 9 . . .
  . 6 . 8 . 1 . . .
  4 . . . . . . 8 .
  . . . 1 . 7 . . .
  . 3 . . . . . . 5
  . . . 4 . 3 . 5 .
  . . . 9 . . . 4 2
  1 . 8 . . . . . .
regions: |
  A B B B B B B C C
  A A A B B B C C C
  A A A A D C C E E
  F F A D D C C E E
  F F F D D D E E E
  F F G G D D H E E
  F F G G D H H H H
  G G G I I I H H H
  G G I I I I I I H
solution: |
  3 2 4 5 7 8 1 9 6
  2 4 1 3 6 9 5 7 8
  9 6 7 8 5 1 4 2 3
  4 1 5 6 9 2 3 8 7
  5 8 2 1 3 7 9 6 4
  6 3 9 2 8 4 7 1 5
  7 9 6 4 2 3 8 5 1
  8 7 3 9 1 5 6 4 2
  1 5 8 7 4 6 2 3 9
