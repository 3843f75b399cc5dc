# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 9x9 --layout jigsaw --difficulty 2 --seed 8012
genre: sudoku
title: Jigsaw Sudoku
difficulty: '2'
grid: |
  9 3 . 8 . 6 . 2 1
  . . . . . . . 4 .
  . . . . . 5 . . 6
  . . . . . 2 4 . .
  . . . . 1 . . . .
  . . 6 1 . . . . .
  4 . . 2 . . . . .
  . 8 . . . . . . .
  2 1 . 4 . 9 . 5 3
regions: |
  A A B B B C C C C
  A A B B B C C C C
  A A A D B B B C E
  A A F D D E E E E
  F F F D D D E E E
  F F F F D D E G G
  F H I I I D G G G
  H H H H I I I G G
  H H H H I I I G G
solution: |
  9 3 4 8 7 6 5 2 1
  5 2 1 3 6 7 8 4 9
  1 4 8 7 9 5 2 3 6
  6 7 3 9 5 2 4 1 8
  8 9 2 6 1 4 3 7 5
  7 5 6 1 2 3 9 8 4
  4 6 5 2 3 8 1 9 7
  3 8 9 5 4 1 7 6 2
  2 1 7 4 8 9 6 5 3
