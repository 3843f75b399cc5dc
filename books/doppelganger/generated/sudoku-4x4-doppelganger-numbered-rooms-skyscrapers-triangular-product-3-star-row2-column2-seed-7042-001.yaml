# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 3 --solution-code 'row 2, column 2' --seed 7042
genre: sudoku
title: Shadow
difficulty: '3'
rules: [doppelganger]
grid: |
  . . . .
  . . . .
  . 3 . .
  . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    left: 1 . . .
    right: . . 1 .
lines:
  - {rule: triangular-product, cells: r1c1 r1c2 r2c1 r1c1}
  - {rule: triangular-product, cells: r1c3 r1c4 r2c4 r3c3 r3c2 r2c2 r1c3}
solution-code: row 2, column 2
solution: |
  3 2 1 0
  0 1 4 2
  1 3 0 4
  4 0 2 3
