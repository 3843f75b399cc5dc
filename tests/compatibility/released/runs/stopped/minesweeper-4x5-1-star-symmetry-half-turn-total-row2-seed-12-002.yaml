# Puzzle 2 (attempt 2) of: gridpress generate minesweeper --size 4x5 --difficulty 1 --symmetry half-turn --total --solution-code 'row 2' --seed 12
genre: minesweeper
difficulty: '1'
grid: |
  . 0 . 0 .
  2 . 2 . .
  . . 2 . 2
  . 3 . 2 .
mines: '5'
solution-code: row 2
solution: |
  . . . . .
  . . . . .
  # # . # .
  # . . . #
