# yaml-language-server: $schema=../puzzle.schema.json
genre: sudoku
title: Crazy Paving
grid: |
  3 . . . . .
  . 4 6 . . .
  . . . . 2 .
  . 6 . . . .
  . . . 1 4 .
  . . . . . 6
regions: |
  A A A B B B
  A C A A B B
  C C C D D B
  E C C D D D
  E E F F D F
  E E E F F F
difficulty: 1
solution-code: row 3
