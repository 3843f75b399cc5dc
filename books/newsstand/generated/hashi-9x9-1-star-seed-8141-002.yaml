# Puzzle 2 (attempt 4) of: gridpress generate hashi --size 9x9 --difficulty 1 --seed 8141
genre: hashi
difficulty: '1'
grid: |
  2 . 3 . . 2 . . 3
  . . . . . . 1 . .
  3 . . . . . . . 3
  . . 2 . 3 . 2 . .
  . 1 . . . 3 . 1 .
  4 . . . 1 . . . 3
  . 5 . 4 . 4 . . .
  2 . . . . . . . .
  . 4 . . 4 . 4 . 4
solution: |
  2 - 3 - - 2 - - 3
  | . | . . . 1 . H
  3 . | . . . | . 3
  H . 2 - 3 - 2 . |
  H 1 . . | 3 - 1 |
  4 | . . 1 H . . 3
  H 5 = 4 = 4 . . H
  2 H . . . . . . H
  . 4 = = 4 = 4 = 4
