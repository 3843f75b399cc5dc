# Puzzle 1 (attempt 1) of: gridpress generate suguru --size 8x8 --difficulty 4 --seed 8054
genre: suguru
difficulty: '4'
grid: |
  . . 4 . 2 . . .
  . 5 . . . . . 4
  . . 1 . . . . .
  1 . . . 2 . 3 .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  5 . 4 . . 2 . .
regions: |
  A A A A B B C C
  D D E B B B F C
  D D E G H H F C
  D E E G H H F C
  I I E G H J F F
  I I G G J J K K
  L L M M M J J K
  L L L M M N N N
solution: |
  2 1 4 3 2 3 2 3
  3 5 2 5 1 4 1 4
  2 4 1 4 3 5 2 5
  1 5 3 5 2 1 3 1
  3 2 4 1 4 5 4 5
  4 1 3 2 3 2 3 1
  3 2 5 1 4 1 4 2
  5 1 4 2 3 2 3 1
