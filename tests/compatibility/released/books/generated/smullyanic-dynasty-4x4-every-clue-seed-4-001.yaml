# Puzzle 1 (attempt 1) of: gridpress generate smullyanic-dynasty --size 4x4 --every-clue --seed 4
title: Kept 3x
genre: smullyanic-dynasty
difficulty: '2'
grid: |
  1 2 2 0
  1 1 3 2
  1 1 2 2
  1 2 2 1
solution: |
  . # . #
  . . . .
  . . . #
  . # . .
