# Puzzle 2 (attempt 2) of: gridpress generate suguru --size 8x8 --difficulty 3 --seed 8053
genre: suguru
difficulty: '3'
grid: |
  . 1 3 . . 4 3 .
  2 . . . 2 . . .
  . . . . 5 . . .
  5 . . . . . . 1
  . . . 4 . . . .
  . . . . . . . .
  . 5 1 . . . 4 .
  2 . . . 2 . 1 .
regions: |
  A A A B B C C C
  D D A A B B C C
  D D D E E B F F
  G G G H E E F F
  G G H H I E J F
  K K H H I I J J
  K K L L M I I N
  K L L L M M N N
solution: |
  5 1 3 5 3 4 3 2
  2 4 2 4 2 1 5 1
  3 1 5 1 5 4 3 2
  5 4 3 2 3 2 5 1
  1 2 1 4 1 4 3 4
  3 4 3 5 3 2 1 2
  1 5 1 4 1 5 4 3
  2 3 2 5 2 3 1 2
