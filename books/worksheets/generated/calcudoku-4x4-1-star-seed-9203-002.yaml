# Puzzle 2 (attempt 2) of: gridpress generate calcudoku --size 4x4 --difficulty 1 --seed 9203
genre: calcudoku
difficulty: '1'
regions: |
  A B B C
  A D D C
  A D E E
  F F G H
grid: |2
   7+  1-   . 12x
    . 12x   .   .
    .   .  1-   .
   7+   .   1   2
solution: |
  1 2 3 4
  2 1 4 3
  4 3 2 1
  3 4 1 2
