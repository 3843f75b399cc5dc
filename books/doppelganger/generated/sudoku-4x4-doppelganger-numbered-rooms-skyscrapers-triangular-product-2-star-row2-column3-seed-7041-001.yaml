# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 2 --solution-code 'row 2, column 3' --seed 7041
genre: sudoku
title: First Glimpse
difficulty: '2'
size: 4
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . . 1 .
    right: 1 . . .
lines:
  - {rule: triangular-product, cells: r1c2 r1c3 r2c3 r3c2 r3c1 r2c1 r1c2}
  - {rule: triangular-product, cells: r2c4 r3c3 r4c2 r4c3 r4c4 r3c4 r2c4}
solution-code: row 2, column 3
solution: |
  1 0 3 4
  2 4 0 1
  0 2 1 3
  4 3 2 0
