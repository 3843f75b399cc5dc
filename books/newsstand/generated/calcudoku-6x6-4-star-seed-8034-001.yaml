# Puzzle 1 (attempt 1) of: gridpress generate calcudoku --size 6x6 --difficulty 4 --seed 8034
genre: calcudoku
difficulty: '4'
regions: |
  A B C D E F
  B B C D E E
  G B H H I I
  G J K K L I
  M J N L L I
  M J N N O O
grid: |2
    1 96x  6/  7+ 72x   5
    .   .   .   .   .   .
   3-   .  2-   . 13+   .
    . 12+ 12x   . 15x   .
   2/   . 11+   .   .   .
    .   .   .   .  2/   .
solution: |
  1 3 6 2 4 5
  4 2 1 5 6 3
  2 4 5 3 1 6
  5 1 2 6 3 4
  3 6 4 1 5 2
  6 5 3 4 2 1
