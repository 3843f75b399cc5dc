# Puzzle 2 (attempt 2) of: gridpress generate futoshiki --size 6x6 --difficulty 3 --seed 8043
genre: futoshiki
difficulty: '3'
grid: |
  . < .   .   .   .   .
          ^           ^
  . > .   .   .   .   .
              ^   v
  .   .   . > .   . > 3

  .   . < .   . < .   .
              v       v
  . > .   .   .   .   .
  ^           v
  .   .   .   .   . > .
solution: |
  2 4 1 6 3 5
  4 2 3 1 5 6
  1 6 5 2 4 3
  3 1 2 5 6 4
  5 3 6 4 1 2
  6 5 4 3 2 1
