# Puzzle 2 (attempt 5) of: gridpress generate heyawake --size 7x7 --difficulty 1 --seed 6031
genre: heyawake
difficulty: '1'
grid: |
  2 . . . . 0 .
  . . 0 . . . .
  . . . . . 2 .
  2 . . 3 . . .
  . . 0 . . 0 .
  1 . . . . 1 .
  . . 1 . . . .
regions: |
  A A A B B C C
  D D E B B C C
  D D E B B F F
  G G E H H F F
  G G I H H J J
  K K I H H L L
  K K M M M L L
solution: |
  # . # . . . .
  . . . # . . .
  . # . . . # .
  # . . # . . #
  . # . . # . .
  . . . # . # .
  # . # . . . .
