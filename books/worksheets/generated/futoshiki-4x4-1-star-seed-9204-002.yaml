# Puzzle 2 (attempt 5) of: gridpress generate futoshiki --size 4x4 --difficulty 1 --seed 9204
genre: futoshiki
difficulty: '1'
grid: |
  .   . < .   .
  ^       ^
  .   .   .   .

  . < .   .   1

  .   .   .   .
solution: |
  1 2 3 4
  2 1 4 3
  3 4 2 1
  4 3 1 2
