# Puzzle 1 (attempt 1) of: gridpress generate suguru --size 7x7 --difficulty 1 --seed 8051
genre: suguru
difficulty: '1'
grid: |
  . . . . . . .
  3 4 2 . 3 . .
  . . 5 . . . .
  . . 3 . . 5 1
  5 . . . . . .
  . . . . . 3 .
  2 . 2 5 1 . 4
regions: |
  A B B C C C C
  A B B C D D E
  A A B D D D E
  A F F F G E E
  F F G G G H E
  I I J J G H H
  I I J J J H H
solution: |
  2 1 3 5 2 1 3
  3 4 2 4 3 5 2
  5 1 5 1 2 4 3
  4 2 3 4 3 5 1
  5 1 5 2 1 2 4
  4 3 4 3 4 3 1
  2 1 2 5 1 5 4
