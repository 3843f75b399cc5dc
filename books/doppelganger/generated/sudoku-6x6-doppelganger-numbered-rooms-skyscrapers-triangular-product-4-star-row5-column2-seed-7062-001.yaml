# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 6x6 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 4 --solution-code 'row 5, column 2' --seed 7062
title: Alter Ego
genre: sudoku
difficulty: '4'
rules: [doppelganger]
grid: |
  . . . . 2 .
  . . . . . .
  . . . . . .
  . 5 . . . .
  . . . . . .
  . . . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    bottom: . . 2 . . 2
    left: 3 . . . . .
    right: . . . . 1 .
lines:
  - {rule: triangular-product, cells: r1c1 r2c1 r2c2 r1c1}
  - {rule: triangular-product, cells: r1c3 r1c4 r2c3 r1c3}
  - {rule: triangular-product, cells: r2c5 r3c5 r3c6 r2c5}
  - {rule: triangular-product, cells: r4c2 r4c3 r4c4 r4c5 r5c4 r5c3 r5c2 r4c2}
  - {rule: triangular-product, cells: r5c5 r6c4 r6c5 r6c6 r5c5}
solution-code: row 5, column 2
solution: |
  0 4 1 6 2 5
  3 2 6 4 0 1
  6 3 2 5 4 0
  4 5 0 1 3 2
  1 0 3 2 5 6
  5 6 4 0 1 3
