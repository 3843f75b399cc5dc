# Puzzle 2 (attempt 11) of: gridpress generate futoshiki --size 6x6 --difficulty 2 --seed 8042
genre: futoshiki
difficulty: '2'
grid: |
  . < 2   . > . > .   .

  .   .   .   .   3   .
                      v
  . < . > . > .   .   .
                      ^
  .   . < .   . > .   .
          ^   ^
  .   . < . > .   . > .
      ^               v
  6   .   .   .   .   .
solution: |
  1 2 6 5 4 3
  2 4 1 6 3 5
  3 6 2 1 5 4
  5 3 4 2 1 6
  4 1 5 3 6 2
  6 5 3 4 2 1
