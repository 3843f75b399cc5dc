# Puzzle 1 (attempt 1) of: gridpress generate calcudoku --size 6x6 --difficulty 3 --seed 8033
genre: calcudoku
difficulty: '3'
regions: |
  A B C C D E
  A B F C D E
  A A F G H H
  I J G G H K
  J J J L M K
  N N N L M M
grid: |
  24x  2/ 36x   .  2- 30x
    .   .  9+   .   .   .
    .   .   .  6+ 12+   .
    5 19+   .   .   .  5+
    .   .   .  8+  6+   .
  13+   .   .   .   .   .
solution: |
  4 1 3 2 5 6
  1 2 4 6 3 5
  2 3 5 1 6 4
  5 6 1 4 2 3
  3 4 6 5 1 2
  6 5 2 3 4 1
