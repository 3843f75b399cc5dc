# Puzzle 1 (attempt 1) of: gridpress generate suguru --size 8x8 --difficulty 3 --seed 8053
genre: suguru
difficulty: '3'
grid: |
  . 3 . . . 2 3 .
  1 2 5 . 3 . . .
  . . . . . 4 . .
  . . . . . . . .
  . 3 . . 4 . . .
  . . . . . . . 2
  . . 2 . . . . .
  . 1 . 4 1 . 5 4
regions: |
  A A A A B C C C
  A D D D B B C C
  E D D B B F F F
  E E G G G G F F
  H H I I G J J K
  H H I I J J J L
  M H I N N N L L
  M M M M N N L L
solution: |
  5 3 4 2 5 2 3 1
  1 2 5 1 3 1 5 4
  3 4 3 4 2 4 2 1
  2 1 2 1 5 3 5 3
  5 3 4 3 4 1 4 1
  2 1 5 1 2 3 5 2
  3 4 2 3 5 4 1 3
  2 1 5 4 1 2 5 4
