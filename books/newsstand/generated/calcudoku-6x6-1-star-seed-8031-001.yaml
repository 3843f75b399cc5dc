# Puzzle 1 (attempt 1) of: gridpress generate calcudoku --size 6x6 --difficulty 1 --seed 8031
genre: calcudoku
difficulty: '1'
regions: |
  A A B C D D
  E F B C G H
  E F I J G G
  K K I J L M
  K N N J O O
  P P Q R R S
grid: |2
   4-   .  5+  5+  1-   .
   7+  2-   .   . 60x   1
    .   .  3/ 12+   .   .
   8x   .   .   .   3   6
    .  6+   .   .  1-   .
   1-   .   3  4/   .   2
solution: |
  6 2 1 3 5 4
  3 5 4 2 6 1
  4 3 6 1 2 5
  1 4 2 5 3 6
  2 1 5 6 4 3
  5 6 3 4 1 2
