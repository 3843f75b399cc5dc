# Puzzle 2 (attempt 2) of: gridpress generate suguru --size 7x7 --difficulty 2 --seed 8052
genre: suguru
difficulty: '2'
grid: |
  . . . . 5 . .
  2 . . . . 4 5
  . . . . . . .
  3 . . . 5 2 .
  . . . 2 . . .
  3 2 . . . . 4
  . . . . . 5 .
regions: |
  A B C C C C C
  A A D D E E E
  A A D D D E E
  F F F G H H H
  F F G G H H I
  J J G G K I I
  J J K K K K I
solution: |
  5 1 4 1 5 3 2
  2 3 2 3 2 4 5
  1 4 5 4 1 3 1
  3 2 1 3 5 2 4
  4 5 4 2 1 3 1
  3 2 1 5 4 2 4
  1 4 3 2 1 5 3
