# Puzzle 1 (attempt 1) of: gridpress generate suguru --size 7x7 --difficulty 2 --seed 8052
genre: suguru
difficulty: '2'
grid: |
  5 1 . . . . .
  . . . . . 4 .
  3 . . . . . .
  . . . 3 . . .
  . 2 5 . . . 3
  . 3 . . . . 2
  1 . . . . 1 .
regions: |
  A A B B B B C
  A A D B E E C
  A D D E E F C
  G D D E F F H
  I J J F F H H
  I I J J K H H
  I I J K K K K
solution: |
  5 1 2 1 3 5 3
  2 4 3 4 2 4 1
  3 5 2 5 1 3 2
  1 4 1 3 2 5 1
  5 2 5 4 1 4 3
  4 3 1 3 2 5 2
  1 2 4 5 4 1 3
