# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 6x6 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 3 --solution-code 'row 2, column 5' --seed 7061
title: Stand-In
genre: sudoku
difficulty: '3'
rules: [doppelganger]
grid: |
  . . . . . .
  . . . . . .
  . . . 6 . .
  . . . . . .
  . . . . . .
  . . . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: 1 . . . . .
    bottom: . . 2 . . 2
    right: . . . . 1 .
lines:
  - {rule: triangular-product, cells: r1c1 r1c2 r2c2 r2c1 r1c1}
  - {rule: triangular-product, cells: r1c4 r2c4 r2c5 r1c4}
  - {rule: triangular-product, cells: r3c3 r3c4 r3c5 r4c6 r5c6 r6c6 r5c5 r4c4 r3c3}
  - {rule: triangular-product, cells: r4c2 r5c2 r5c3 r4c2}
solution-code: row 2, column 5
solution: |
  5 0 4 2 6 3
  3 1 2 0 5 4
  4 2 1 6 0 5
  0 5 6 3 4 1
  1 3 0 4 2 6
  2 6 5 1 3 0
