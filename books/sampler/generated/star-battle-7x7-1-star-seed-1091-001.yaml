# Puzzle 1 (attempt 2) of: gridpress generate star-battle --size 7x7 --difficulty 1 --seed 1091
genre: star-battle
title: Evening Star
difficulty: '1'
size: 7
stars: '1'
regions: |
  A A A B B C C
  A A A B B D C
  A A B B B D E
  A A B E E E E
  A A A E E E E
  F A A G E E E
  F F F G G G G
solution: |
  . . . . . . #
  . # . . . . .
  . . . . . # .
  . . # . . . .
  . . . . # . .
  # . . . . . .
  . . . # . . .
