# Puzzle 1 (attempt 2) of: gridpress generate sudoku --size 9x9 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 3 --solution-code 'row 2, column 8' --seed 7091
genre: sudoku
title: Hall of Mirrors
difficulty: '3'
rules: [doppelganger]
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . 4 . . . . 3 .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . 2 2 . 5 3 1 . .
    bottom: . 5 . . . . . . 5
    left: . . . 2 . . . . .
    right: . . . 5 1 . . 4 .
lines:
  - {rule: triangular-product, cells: r1c4 r1c5 r1c6 r2c7 r3c6 r4c5 r5c4 r4c3 r3c3 r2c3 r1c4}
  - {rule: triangular-product, cells: r2c8 r3c7 r4c6 r5c5 r5c6 r4c7 r3c8 r2c8}
  - {rule: triangular-product, cells: r5c1 r6c1 r7c1 r8c1 r9c1 r8c2 r7c3 r6c2 r5c1}
  - {rule: triangular-product, cells: r6c3 r6c4 r7c5 r7c4 r6c3}
  - {rule: triangular-product, cells: r6c7 r7c7 r8c7 r9c8 r8c8 r7c8 r6c7}
solution-code: row 2, column 8
solution: |
  6 7 5 3 2 0 9 8 4
  3 1 0 9 5 8 6 2 7
  8 4 9 7 1 6 0 5 3
  7 9 4 8 6 1 2 3 0
  1 8 2 0 3 5 4 6 9
  0 6 3 2 7 4 5 1 8
  4 2 1 5 0 7 3 9 6
  9 3 8 1 4 2 7 0 5
  5 0 7 6 8 9 1 4 2
