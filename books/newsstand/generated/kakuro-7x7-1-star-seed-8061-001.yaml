# Puzzle 1 (attempt 2) of: gridpress generate kakuro --size 7x7 --difficulty 1 --seed 8061
genre: kakuro
difficulty: '1'
grid: |
  #   14\   16\   #   #    #     17\ 17\
  \16 .     .     27\ 14\  \16   .   .
  \27 .     .     .   .    15\12 .   .
  #   #     14\21 .   .    .     .   #
  #   \6    .     .   10\5 .     .   #
  #   11\15 .     .   .    .     7\  16\
  \5  .     .     \24 .    .     .   .
  \17 .     .     #   #    \14   .   .
solution: |
  9 7 0 0 0 7 9
  5 9 7 6 0 4 8
  0 0 6 8 2 5 0
  0 1 5 0 4 1 0
  0 2 9 1 3 0 0
  2 3 0 9 6 2 7
  9 8 0 0 0 5 9
