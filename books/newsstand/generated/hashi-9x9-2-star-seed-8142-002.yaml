# Puzzle 2 (attempt 7) of: gridpress generate hashi --size 9x9 --difficulty 2 --seed 8142
genre: hashi
difficulty: '2'
grid: |
  . 1 . 3 . 3 . . 2
  . . . . . . 1 . .
  . 1 . 2 . . . . .
  . . . . . . 4 . 4
  3 . 1 . . . . . .
  . . . . . 2 . . 2
  6 . 3 . . . 1 . .
  . . . . . 3 . 2 .
  3 . 3 . 3 . 4 . 3
solution: |
  . 1 - 3 - 3 - - 2
  . . . | . | 1 . |
  . 1 - 2 . | | . |
  . . . . . | 4 = 4
  3 - 1 . . | | . |
  H . . . . 2 | . 2
  6 = 3 . . | 1 . |
  H . | . . 3 = 2 |
  3 - 3 - 3 = 4 = 3
