# Puzzle 2 (attempt 2) of: gridpress generate calcudoku --size 6x6 --difficulty 2 --seed 8032
genre: calcudoku
difficulty: '2'
regions: |
  A B B C C C
  D D E E E F
  G D H H I F
  G J H K I I
  L J M K N O
  L L M M N P
grid: |2
    2  4/   . 90x   .   .
   6x   . 11+   .   . 20x
   5/   . 48x   . 30x   .
    . 30x   .  7+   .   .
  72x   . 10+   .  2/   1
    .   .   .   .   .   6
solution: |
  2 4 1 5 6 3
  3 2 6 1 4 5
  5 1 2 6 3 4
  1 6 4 3 5 2
  6 5 3 4 2 1
  4 3 5 2 1 6
