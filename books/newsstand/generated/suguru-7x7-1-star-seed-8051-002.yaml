# Puzzle 2 (attempt 2) of: gridpress generate suguru --size 7x7 --difficulty 1 --seed 8051
genre: suguru
difficulty: '1'
grid: |
  . 3 . . . . .
  . . . . . 4 .
  1 . 3 4 5 1 .
  . . . . 3 . .
  5 . . . . . .
  . 4 . . 3 . .
  . . . . . . 4
regions: |
  A A A B B C C
  D A A B B C C
  D D E B F F F
  D E E E G F F
  D H E G G G I
  J H H K K G I
  H H K K K I I
solution: |
  2 3 4 5 1 2 1
  4 5 1 2 3 4 3
  1 2 3 4 5 1 2
  3 4 1 2 3 4 3
  5 2 5 4 1 2 1
  1 4 1 2 3 5 3
  5 3 5 4 1 2 4
