# Puzzle 1 (attempt 1) of: gridpress generate calcudoku --size 6x6 --difficulty 2 --seed 8032
genre: calcudoku
difficulty: '2'
regions: |
  A A A B B C
  D D E F F F
  G H E I F J
  G H K I L J
  G M K N O O
  P P Q Q R R
grid: |
  18x   .   .  2/   .   5
   5+   .  5/ 21+   .   .
  10+  8+   . 12x   . 12x
    .   .  3/   .   1   .
    .   4   .   1  1-   .
   3/   .  9+   .  3/   .
solution: |
  6 1 3 2 4 5
  3 2 1 6 5 4
  1 3 5 4 6 2
  4 5 2 3 1 6
  5 4 6 1 2 3
  2 6 4 5 3 1
