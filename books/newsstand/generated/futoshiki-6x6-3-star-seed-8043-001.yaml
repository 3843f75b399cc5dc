# Puzzle 1 (attempt 1) of: gridpress generate futoshiki --size 6x6 --difficulty 3 --seed 8043
genre: futoshiki
difficulty: '3'
grid: |
  .   3 > .   .   .   .
  ^   v   ^
  .   .   .   . < . > .
  ^   ^
  .   .   .   .   .   .
          v
  1   .   . < 5   .   .
  ^       ^   ^   v
  . > .   . < .   . > .

  .   . > .   .   .   1
solution: |
  2 3 1 4 6 5
  3 2 6 1 5 4
  5 4 3 2 1 6
  1 6 2 5 4 3
  4 1 5 6 3 2
  6 5 4 3 2 1
