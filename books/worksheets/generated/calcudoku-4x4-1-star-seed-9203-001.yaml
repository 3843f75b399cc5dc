# Puzzle 1 (attempt 1) of: gridpress generate calcudoku --size 4x4 --difficulty 1 --seed 9203
genre: calcudoku
difficulty: '1'
regions: |
  A A A B
  C C D E
  F G D E
  F H H H
grid: |2
   6+   .   .   4
   3-   .  6x  2/
   8x   3   .   .
    . 12x   .   .
solution: |
  3 2 1 4
  1 4 3 2
  4 3 2 1
  2 1 4 3
