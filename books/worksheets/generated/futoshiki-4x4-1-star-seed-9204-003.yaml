# Puzzle 3 (attempt 6) of: gridpress generate futoshiki --size 4x4 --difficulty 1 --seed 9204
genre: futoshiki
difficulty: '1'
grid: |
  .   .   .   .
          v
  .   .   .   4
  v       v
  .   .   .   .
  ^
  .   .   . > .
solution: |
  1 3 4 2
  3 1 2 4
  2 4 1 3
  4 2 3 1
