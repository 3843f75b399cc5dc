# Puzzle 2 (attempt 2) of: gridpress generate calcudoku --size 6x6 --difficulty 1 --seed 8031
genre: calcudoku
difficulty: '1'
regions: |
  A B B C D D
  E F G H I D
  E F F H I J
  K L L H J J
  M M N N N O
  P P Q Q R R
grid: |2
    1  1-   .   6 15+   .
  12x  8x   1 11+  9+   .
    .   .   .   .   .  9+
    2  1-   .   .   .   .
  30x   . 12x   .   .   2
  24x   . 15x   .  2/   .
solution: |
  1 3 2 6 5 4
  4 2 1 5 3 6
  3 1 4 2 6 5
  2 5 6 4 1 3
  5 6 3 1 4 2
  6 4 5 3 2 1
