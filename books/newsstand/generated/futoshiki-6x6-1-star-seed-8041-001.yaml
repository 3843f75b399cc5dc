# Puzzle 1 (attempt 1) of: gridpress generate futoshiki --size 6x6 --difficulty 1 --seed 8041
genre: futoshiki
difficulty: '1'
grid: |
  3   .   . > .   . < .
      v       ^
  4   . < .   .   2   .
      ^
  2   . > . < .   .   .
      v           v
  . > . < .   6   .   .
                      v
  .   4   .   2 < . > .
  v           ^
  .   . > 5   .   .   .
solution: |
  3 5 2 1 4 6
  4 1 6 3 2 5
  2 3 1 5 6 4
  5 2 4 6 1 3
  6 4 3 2 5 1
  1 6 5 4 3 2
