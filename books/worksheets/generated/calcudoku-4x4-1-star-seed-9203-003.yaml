# Puzzle 3 (attempt 3) of: gridpress generate calcudoku --size 4x4 --difficulty 1 --seed 9203
genre: calcudoku
difficulty: '1'
regions: |
  A B B C
  A D D C
  E E F F
  G H I I
grid: |
  6+ 3/  . 4/
   . 5+  .  .
  2x  . 7+  .
   3  4 3+  .
solution: |
  2 1 3 4
  4 3 2 1
  1 2 4 3
  3 4 1 2
