# Puzzle 2 (attempt 15) of: gridpress generate sudoku --size 4x4 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 3 --solution-code 'row 2, column 2' --seed 7042
title: Echo
genre: sudoku
difficulty: '3'
size: 4
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    right: . . 1 4
lines:
  - {rule: triangular-product, cells: r1c2 r1c3 r2c2 r3c1 r2c1 r1c2}
  - {rule: triangular-product, cells: r3c2 r3c3 r4c4 r4c3 r3c2}
solution-code: row 2, column 2
solution: |
  2 4 0 3
  0 3 4 1
  1 0 2 4
  3 2 1 0
