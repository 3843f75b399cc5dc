# Puzzle 1 (attempt 2) of: gridpress generate kakuro --size 6x6 --difficulty 3 --seed 1142
genre: kakuro
title: Ledger
difficulty: '3'
grid: |
  #   #   #     21\  8\   10\ #
  #   #   \20   .    .    .   15\
  #   24\ 28\20 .    .    .   .
  \19 .   .     .    11\3 .   .
  \17 .   .     17\7 .    .   .
  \26 .   .     .    .    #   #
  #   \22 .     .    .    #   #
solution: |
  0 0 9 7 4 0
  0 0 7 1 3 9
  8 6 5 0 1 2
  9 8 0 1 2 4
  7 9 8 2 0 0
  0 5 9 8 0 0
