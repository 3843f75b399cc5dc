# Puzzle 2 (attempt 2) of: gridpress generate futoshiki --size 6x6 --difficulty 1 --seed 8041
genre: futoshiki
difficulty: '1'
grid: |
  .   .   .   4 < . < .

  .   . < .   .   .   .
  v   v       v
  .   .   .   .   . > .

  .   .   .   5   2   .
  v
  .   .   5   3   .   .
              v
  . > .   .   .   .   .
solution: |
  2 3 1 4 5 6
  5 2 4 6 1 3
  4 1 3 2 6 5
  3 4 6 5 2 1
  1 6 5 3 4 2
  6 5 2 1 3 4
