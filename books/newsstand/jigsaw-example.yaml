# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --layout jigsaw --difficulty 1 --seed 8010
genre: sudoku
difficulty: '1'
grid: |
  . . 2 . . . . . .
  . . . 8 3 6 . . 2
  . 4 . . . . . 7 8
  . 6 5 . . 9 . . 7
  . . 9 1 5 7 6 . .
  2 . . 6 . . 8 3 .
  1 8 . . . . . 4 .
  6 . . 7 4 2 . . .
  . . . . . . 5 . .
regions: |
  A A B B B C C C C
  A A B B B B C C C
  D A A A E B F F C
  D A A E E B F F C
  D D D E E E F F F
  G D D H E E I I F
  G D D H E I I I F
  G G G H H H H I I
  G G G G H H H I I
solution: |
  8 1 2 5 7 3 4 6 9
  7 9 4 8 3 6 1 5 2
  5 4 3 2 6 1 9 7 8
  4 6 5 3 8 9 2 1 7
  3 2 9 1 5 7 6 8 4
  2 7 1 6 9 4 8 3 5
  1 8 6 9 2 5 7 4 3
  6 5 8 7 4 2 3 9 1
  9 3 7 4 1 8 5 2 6
