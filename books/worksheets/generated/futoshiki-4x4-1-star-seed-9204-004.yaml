# Puzzle 4 (attempt 8) of: gridpress generate futoshiki --size 4x4 --difficulty 1 --seed 9204
genre: futoshiki
difficulty: '1'
grid: |
  .   .   .   .

  .   .   .   .
  ^           v
  .   .   .   .
  ^
  . < .   . > .
solution: |
  4 3 1 2
  1 2 3 4
  2 1 4 3
  3 4 2 1
