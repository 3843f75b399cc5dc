# Puzzle 1 (attempt 4) of: gridpress generate hashi --size 9x9 --difficulty 2 --seed 8142
genre: hashi
difficulty: '2'
grid: |
  2 . 2 . . . 3 . 2
  . . . . 2 . . . .
  . . . . . . . . 2
  4 . . . 5 . 3 . .
  . 1 . . . . . . 2
  4 . 3 . 4 . 1 . .
  . . . . . 2 . . 3
  . . . . . . . . .
  4 . 6 . 5 . 3 . 3
solution: |
  2 - 2 - - - 3 - 2
  | . . . 2 . | . |
  | . . . H . | . 2
  4 - - - 5 = 3 . |
  H 1 - - - - - - 2
  4 . 3 - 4 - 1 . .
  H . H . H 2 = = 3
  H . H . H . . . |
  4 = 6 = 5 - 3 = 3
