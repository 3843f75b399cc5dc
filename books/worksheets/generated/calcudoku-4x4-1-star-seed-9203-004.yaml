# Puzzle 4 (attempt 4) of: gridpress generate calcudoku --size 4x4 --difficulty 1 --seed 9203
genre: calcudoku
difficulty: '1'
regions: |
  A A B C
  D E B C
  D F F F
  G G H H
grid: |
  4/  . 2/ 1-
  4+  3  .  .
   . 7+  .  .
  6+  . 3/  .
solution: |
  4 1 2 3
  1 3 4 2
  3 2 1 4
  2 4 3 1
