# Puzzle 1 (attempt 1) of: gridpress generate nonogram --size 5x5 --picture sha256:06bb916c --seed 4
genre: nonogram
difficulty: '1'
notes: No cell of the picture had to change.
size: 5
rows: |
  1
  1
  5
  1
  1
columns: |
  1
  1
  5
  1
  1
solution: |
  . . # . .
  . . # . .
  # # # # #
  . . # . .
  . . # . .
