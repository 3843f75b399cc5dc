# Puzzle 1 (attempt 1) of: gridpress generate kakuro --size 6x6 --difficulty 1 --seed 1141
genre: kakuro
title: Pocket Money
difficulty: '1'
grid: |
  #   3\  4\   13\ #    #   #
  \8  .   .    .   #    5\  15\
  \6  .   .    .   22\7 .   .
  #   17\ 5\19 .   .    .   .
  \23 .   .    .   .    16\ 12\
  \12 .   .    \14 .    .   .
  #   #   #    \23 .    .   .
solution: |
  1 3 4 0 0 0
  2 1 3 0 1 6
  0 0 1 5 4 9
  9 1 5 8 0 0
  8 4 0 3 7 4
  0 0 0 6 9 8
