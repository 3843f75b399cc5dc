genre: heyawake
difficulty: '1'
grid: |
  . . . 0 .
  . . . . .
  . . . . .
  0 . . 0 .
  2 . . . .
regions: |
  A A B C C
  A A B C C
  A A B C C
  D D D E E
  F F F E E
solution: |
  . # . . .
  . . # . .
  . # . . .
  . . . . .
  # . # . .
