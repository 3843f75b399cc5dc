# yaml-language-server: $schema=../puzzle.schema.json
genre: sudoku
title: Morning Paper
grid: |
  . 1 . . . 8 . . .
  . 6 . 3 . 1 . . .
  . . 8 . 6 . 4 . .
  6 8 . . . 3 . 5 4
  4 . . 5 . 6 . . 1
  1 3 . 4 . . . 8 7
  . . 9 . 2 . 1 . .
  . . . 8 . 9 . 7 .
  . . . 7 . . . 4 .
difficulty: 2
solution-code: row 7
