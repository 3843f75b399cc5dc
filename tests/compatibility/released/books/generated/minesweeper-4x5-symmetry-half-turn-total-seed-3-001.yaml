# Puzzle 1 (attempt 1) of: gridpress generate minesweeper --size 4x5 --symmetry half-turn --total --seed 3
title: Kept 1x
genre: minesweeper
difficulty: '5'
grid: |
  . 2 . . .
  . . 4 . 2
  2 . 4 . .
  . . . 3 .
mines: '6'
solution: |
  . . # . .
  . # . . .
  . # . # #
  . . # . .
