# Puzzle 1 (attempt 1) of: gridpress generate calcudoku --size 6x6 --difficulty 2 --seed 8032
genre: calcudoku
difficulty: '2'
regions: |
  A A A B B C
  D D E B F C
  G H E I F J
  G H K I L J
  M H K N O O
  P P P N Q Q
grid: |
  10+   .   . 48x   .  1-
   5+   .  5/   . 30x   .
   3- 12+   .  1-   .  3/
    .   .  3/   .   1   .
    5   .   .  5/  1-   .
  48x   .   .   .  3/   .
solution: |
  6 1 3 2 4 5
  3 2 1 6 5 4
  1 3 5 4 6 2
  4 5 2 3 1 6
  5 4 6 1 2 3
  2 6 4 5 3 1
