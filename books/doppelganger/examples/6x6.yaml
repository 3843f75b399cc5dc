genre: sudoku
difficulty: '3'
rules: [doppelganger]
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . 5 . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: 5 1 . 2 . .
    left: . . 2 . 3 .
    right: . . . 2 . .
lines:
  - {rule: triangular-product, cells: r2c2 r2c3 r3c4 r4c4 r5c4 r5c3 r4c2 r3c2 r2c2}
  - {rule: triangular-product, cells: r2c5 r2c6 r3c6 r4c5 r3c5 r2c5}
solution-code: row 2, column 5
solution: |
  0 6 1 4 3 5
  2 5 3 1 6 0
  3 0 2 5 1 4
  1 4 6 2 0 3
  4 2 0 3 5 6
  6 1 5 0 4 2
