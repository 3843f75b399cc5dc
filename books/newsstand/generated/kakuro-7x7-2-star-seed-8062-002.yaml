# Puzzle 2 (attempt 2) of: gridpress generate kakuro --size 7x7 --difficulty 2 --seed 8062
genre: kakuro
difficulty: '2'
grid: |
  #   10\ 23\   #     #    #     4\  16\
  \14 .   .     #     13\  11\12 .   .
  \6  .   .     30\19 .    .     .   .
  \16 .   .     .     .    .     14\ #
  #   \17 .     .     17\4 .     .   12\
  #   14\ 17\33 .     .    .     .   .
  \29 .   .     .     .    \10   .   .
  \17 .   .     #     #    \4    .   .
solution: |
  5 9 0 0 0 3 9
  2 4 0 9 2 1 7
  3 2 6 4 1 0 0
  0 8 9 0 3 1 0
  0 0 8 9 5 4 7
  5 9 7 8 0 6 4
  9 8 0 0 0 3 1
