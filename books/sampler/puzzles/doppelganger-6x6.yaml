genre: sudoku
title: Four Figures
size: 6
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . . 2 1 . .
    bottom: . 2 . . 4 .
    left: . . 3 . 3 .
lines:
  - {rule: triangular-product, cells: r1c1 r1c2 r2c1 r1c1}
  - {rule: triangular-product, cells: r3c3 r4c2 r5c3 r4c4 r3c3}
  - {rule: triangular-product, cells: r5c1 r5c2 r6c2 r6c1 r5c1}
  - {rule: triangular-product, cells: r5c5 r5c6 r6c5 r5c5}
solution-code: row 4
solution: |
  6 0 4 5 2 3
  1 2 3 4 6 0
  4 1 0 3 5 6
  5 6 2 0 4 1
  2 3 6 1 0 5
  0 5 1 2 3 4
