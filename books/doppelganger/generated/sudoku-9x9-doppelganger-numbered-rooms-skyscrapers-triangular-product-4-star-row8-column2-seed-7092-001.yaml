# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 4 --solution-code 'row 8, column 2' --seed 7092
genre: sudoku
title: The Other Self
difficulty: '4'
rules: [doppelganger]
grid: |
  . . . . . . . . .
  . . . . . . . 0 .
  . . . . . . . 9 .
  . . 1 . . . . . .
  . . . 6 . . . . .
  . . 7 . 2 . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . . . . . . . 2 4
    bottom: 2 . 2 . 4 . . 4 .
    left: . 3 . . . . 4 . .
    right: . . . . . . . . 2
lines:
  - {rule: triangular-product, cells: r1c6 r1c7 r1c8 r1c9 r2c8 r2c7 r2c6 r1c6}
  - {rule: triangular-product, cells: r2c9 r3c8 r4c8 r3c9 r2c9}
  - {rule: triangular-product, cells: r3c2 r3c3 r3c4 r3c5 r4c5 r5c5 r6c4 r6c3 r6c2 r6c1 r5c1 r4c1 r3c2}
  - {rule: triangular-product, cells: r4c9 r5c8 r6c7 r7c8 r8c9 r7c9 r6c9 r5c9 r4c9}
  - {rule: triangular-product, cells: r7c2 r7c3 r8c4 r9c4 r9c3 r9c2 r8c1 r7c2}
solution-code: row 8, column 2
solution: |
  1 9 4 7 8 0 3 5 2
  6 7 5 2 9 3 1 0 4
  2 0 3 1 6 4 8 9 7
  9 6 1 5 0 8 7 4 3
  4 5 8 6 7 9 0 2 1
  0 3 7 4 2 1 5 8 6
  5 1 6 8 4 2 9 3 0
  3 8 9 0 1 6 2 7 5
  7 2 0 9 3 5 4 6 8
