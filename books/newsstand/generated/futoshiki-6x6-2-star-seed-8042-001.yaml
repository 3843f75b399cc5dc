# Puzzle 1 (attempt 2) of: gridpress generate futoshiki --size 6x6 --difficulty 2 --seed 8042
genre: futoshiki
difficulty: '2'
grid: |
  . > . < .   6   .   .
                  v
  .   .   .   .   . < .
  v           v   ^
  .   .   . > .   .   .
                      v
  . > . < . > . < . > .

  6   3   . > . > .   .
          v           v
  5   .   .   . > . > .
solution: |
  3 1 2 6 4 5
  2 4 1 5 3 6
  1 5 3 2 6 4
  4 2 6 1 5 3
  6 3 5 4 1 2
  5 6 4 3 2 1
