# Puzzle 1 (attempt 7) of: gridpress generate sudoku --size 4x4 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 3 --solution-code 'row 2, column 2' --seed 7042
title: Shadow
genre: sudoku
difficulty: '3'
size: 4
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    bottom: 1 . . .
    right: . . 1 .
lines:
  - {rule: triangular-product, cells: r1c1 r1c2 r1c3 r2c3 r3c3 r2c2 r1c1}
  - {rule: triangular-product, cells: r3c1 r4c1 r4c2 r3c1}
solution-code: row 2, column 2
solution: |
  0 2 3 4
  1 4 2 0
  2 1 0 3
  3 0 4 1
