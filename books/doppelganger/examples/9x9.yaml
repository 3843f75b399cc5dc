genre: sudoku
difficulty: '3'
rules: [doppelganger]
grid: |
  . . . . . . . . .
  . . . . . . . 2 .
  . . . . . . . . 6
  . . . . . . . . .
  . 9 . . . . . 4 .
  . . . . . . . . 7
  . . . . . . . . 0
  . . . . . . . . .
  . . . . . . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . 3 . . . . . . 1
    bottom: 1 5 . 2 4 . . 2 .
    left: . . . 3 . . . 4 1
    right: 1 . . . 5 . . . .
lines:
  - {rule: triangular-product, cells: r1c1 r1c2 r2c3 r3c4 r3c3 r3c2 r3c1 r2c1 r1c1}
  - {rule: triangular-product, cells: r1c4 r1c5 r1c6 r2c5 r1c4}
  - {rule: triangular-product, cells: r1c8 r2c8 r2c9 r1c8}
  - {rule: triangular-product, cells: r3c5 r3c6 r3c7 r3c8 r4c7 r5c6 r6c5 r5c5 r4c5 r3c5}
  - {rule: triangular-product, cells: r4c1 r4c2 r4c3 r5c2 r4c1}
  - {rule: triangular-product, cells: r6c3 r7c2 r8c1 r9c2 r8c3 r7c4 r6c3}
  - {rule: triangular-product, cells: r6c8 r6c9 r7c9 r8c8 r9c7 r8c6 r7c7 r6c8}
solution-code: row 2, column 8
solution: |
  1 6 2 0 7 4 8 3 9
  3 8 0 1 9 6 7 2 5
  7 4 9 5 3 2 0 1 6
  0 7 4 2 5 9 1 6 8
  8 9 6 7 0 1 5 4 3
  2 3 5 4 6 8 9 0 7
  4 2 8 3 1 7 6 5 0
  5 1 7 8 4 0 3 9 2
  9 0 3 6 2 5 4 8 1
