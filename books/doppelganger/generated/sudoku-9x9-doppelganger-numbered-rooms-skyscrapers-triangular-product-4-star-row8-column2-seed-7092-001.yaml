# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 9x9 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 4 --solution-code 'row 8, column 2' --seed 7092
title: The Other Self
genre: sudoku
difficulty: '4'
rules: [doppelganger]
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . 6 . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . 2 . . . . . . 2
    bottom: 2 . 4 . 4 . 4 4 .
    left: 2 . . . . . 3 . .
    right: . . 1 2 4 . . . 1
lines:
  - {rule: triangular-product, cells: r1c6 r1c7 r1c8 r1c9 r2c8 r2c7 r2c6 r1c6}
  - {rule: triangular-product, cells: r3c2 r3c3 r3c4 r3c5 r4c5 r5c5 r6c4 r6c3 r6c2 r6c1 r5c1 r4c1 r3c2}
  - {rule: triangular-product, cells: r4c9 r5c8 r6c7 r7c8 r8c9 r7c9 r6c9 r5c9 r4c9}
  - {rule: triangular-product, cells: r7c5 r8c4 r9c5 r8c5 r7c5}
  - {rule: triangular-product, cells: r8c6 r8c7 r9c8 r9c7 r8c6}
solution-code: row 8, column 2
solution: |
  8 3 7 1 9 6 0 2 5
  6 9 5 2 8 0 1 3 4
  1 2 0 4 7 3 8 6 9
  3 6 1 8 4 7 5 9 0
  7 5 8 3 0 9 6 4 2
  4 0 9 5 2 1 7 8 3
  5 7 6 9 3 2 4 0 1
  9 8 4 0 1 5 2 7 6
  0 1 2 7 6 4 3 5 8
