genre: sudoku
difficulty: '2'
size: 4
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . . . 1
    right: . 2 3 .
lines:
  - {rule: triangular-product, cells: r1c1 r1c2 r1c3 r2c3 r2c2 r1c1}
  - {rule: triangular-product, cells: r2c4 r3c3 r4c2 r4c3 r4c4 r3c4 r2c4}
solution-code: row 2, column 3
solution: |
  0 3 1 4
  4 2 0 3
  1 4 2 0
  2 0 3 1
