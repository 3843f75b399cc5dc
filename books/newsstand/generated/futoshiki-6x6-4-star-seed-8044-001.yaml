# Puzzle 1 (attempt 1) of: gridpress generate futoshiki --size 6x6 --difficulty 4 --seed 8044
genre: futoshiki
difficulty: '4'
grid: |
  2   .   .   .   .   .
          v
  .   . < .   .   .   .
          v   v
  . < .   .   3   .   .
                      v
  . < .   .   . < .   .
          ^
  .   . > . > . > .   .
                      v
  .   . > .   2   .   .
solution: |
  2 3 6 1 4 5
  5 1 2 6 3 4
  4 5 1 3 2 6
  1 2 4 5 6 3
  3 6 5 4 1 2
  6 4 3 2 5 1
