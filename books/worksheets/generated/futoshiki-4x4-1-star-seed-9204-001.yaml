# Puzzle 1 (attempt 1) of: gridpress generate futoshiki --size 4x4 --difficulty 1 --seed 9204
genre: futoshiki
difficulty: '1'
grid: |
  .   . > .   2

  . > .   .   4
      v   ^
  . > 1   .   .

  . < .   . > .
solution: |
  1 4 3 2
  3 2 1 4
  4 1 2 3
  2 3 4 1
