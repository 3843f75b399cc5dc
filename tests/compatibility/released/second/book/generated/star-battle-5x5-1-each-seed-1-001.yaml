# Puzzle 1 (attempt 2) of: gridpress generate star-battle --size 5x5 --each 1 --seed 1
genre: star-battle
difficulty: '1'
size: 5
stars: '1'
regions: |
  A A A A B
  C C A B B
  C A A B B
  D D E B B
  E E E B B
solution: |
  . . . # .
  . # . . .
  . . . . #
  # . . . .
  . . # . .
