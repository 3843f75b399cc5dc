# Puzzle 1 (attempt 1) of: gridpress generate kakuro --size 7x7 --difficulty 2 --seed 8062
genre: kakuro
difficulty: '2'
grid: |
  #   #     #    11\   10\  #     27\ 16\
  #   #     37\4 .     .    \8    .   .
  #   15\21 .    .     .    15\15 .   .
  \16 .     .    14\21 .    .     .   5\
  \15 .     .    .     8\17 .     .   .
  #   15\18 .    .     .    3\3   .   .
  \10 .     .    \7    .    .     .   #
  \14 .     .    \7    .    .     #   #
solution: |
  0 0 3 1 0 1 7
  0 9 8 4 0 6 9
  9 7 0 5 7 9 0
  6 4 5 0 8 5 4
  0 8 9 1 0 2 1
  7 3 0 2 1 4 0
  8 6 0 5 2 0 0
