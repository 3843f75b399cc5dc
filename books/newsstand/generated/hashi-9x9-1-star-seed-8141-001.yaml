# Puzzle 1 (attempt 2) of: gridpress generate hashi --size 9x9 --difficulty 1 --seed 8141
genre: hashi
difficulty: '1'
grid: |
  3 . 4 . 4 . . . 4
  . . . . . . 2 . .
  4 . 5 . 4 . . . .
  . 1 . . . . 7 . 4
  3 . . . . . . . .
  . . 2 . . . 5 . 1
  5 . . 5 . 3 . 1 .
  . . . . . . . . .
  3 . . 4 . . 3 . 1
solution: |
  3 = 4 . 4 = = = 4
  | . H . H . 2 . H
  4 - 5 = 4 . H . H
  H 1 - - - - 7 = 4
  3 . . . . . H . .
  | . 2 = = = 5 - 1
  5 = = 5 = 3 - 1 .
  H . . | . . . . .
  3 - - 4 = = 3 - 1
