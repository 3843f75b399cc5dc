# Puzzle 2 (attempt 3) of: gridpress generate kakuro --size 7x7 --difficulty 1 --seed 8061
genre: kakuro
difficulty: '1'
grid: |
  #   #     #   #    16\ 4\   39\ 15\
  #   #     23\ 3\22 .   .    .   .
  #   32\22 .   .    .   .    .   .
  \19 .     .   .    #   \10  .   .
  \4  .     .   #    #   4\14 .   .
  \7  .     .   4\   9\9 .    .   .
  \29 .     .   .    .   .    .   #
  \13 .     .   .    .   #    #   #
solution: |
  0 0 0 9 1 8 4
  0 5 1 7 3 4 2
  9 8 2 0 0 7 3
  3 1 0 0 0 9 5
  5 2 0 0 3 5 1
  8 4 3 7 1 6 0
  7 3 1 2 0 0 0
