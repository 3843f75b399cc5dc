# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 4x4 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 3 --solution-code 'row 2, column 2' --seed 7042
genre: sudoku
title: Echo
difficulty: '3'
size: 4
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . . . 1
    bottom: . . 2 .
    left: . . 1 .
lines:
  - {rule: triangular-product, cells: r1c2 r2c1 r3c2 r2c3 r1c2}
  - {rule: triangular-product, cells: r2c4 r3c3 r4c2 r4c3 r3c4 r2c4}
solution-code: row 2, column 2
solution: |
  2 0 4 3
  1 4 2 0
  4 3 0 1
  0 1 3 2
