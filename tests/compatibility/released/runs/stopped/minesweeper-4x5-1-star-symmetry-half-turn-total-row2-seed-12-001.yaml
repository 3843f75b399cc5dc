# Puzzle 1 (attempt 1) of: gridpress generate minesweeper --size 4x5 --difficulty 1 --symmetry half-turn --total --solution-code 'row 2' --seed 12
genre: minesweeper
difficulty: '1'
grid: |
  . . . 1 .
  . 2 1 . .
  . . 3 2 .
  . 4 . . .
mines: '6'
solution-code: row 2
solution: |
  . . . . #
  . . . . .
  # # . . .
  # . # # .
