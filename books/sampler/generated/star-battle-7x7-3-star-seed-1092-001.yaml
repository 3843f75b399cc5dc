# Puzzle 1 (attempt 2) of: gridpress generate star-battle --size 7x7 --difficulty 3 --seed 1092
genre: star-battle
title: Constellation
difficulty: '3'
size: 7
stars: '1'
regions: |
  A A A B B C C
  A A C C C C C
  D A A A E E C
  D D A F E E E
  D A A F G G E
  D D D D G G G
  G G G G G G G
solution: |
  . . . . # . .
  . . . . . . #
  . # . . . . .
  . . . . . # .
  . . . # . . .
  # . . . . . .
  . . # . . . .
