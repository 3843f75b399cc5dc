# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 6x6 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 4 --solution-code 'row 5, column 2' --seed 7062
genre: sudoku
title: Dead Ringer
difficulty: '4'
rules: [doppelganger]
grid: |
  . . . . . .
  . 3 . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . 1 . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . 4 . 1 4 .
    bottom: . . 2 . . .
    right: 3 . . . . .
lines:
  - {rule: triangular-product, cells: r1c2 r2c1 r3c1 r3c2 r2c2 r1c2}
  - {rule: triangular-product, cells: r1c5 r2c5 r3c5 r4c6 r3c6 r2c6 r1c5}
  - {rule: triangular-product, cells: r2c3 r3c3 r4c3 r4c4 r4c5 r3c4 r2c3}
  - {rule: triangular-product, cells: r5c1 r5c2 r5c3 r5c4 r6c4 r6c3 r6c2 r5c1}
solution-code: row 5, column 2
solution: |
  1 0 4 6 3 2
  2 3 5 4 0 1
  0 5 3 2 4 6
  4 6 1 3 5 0
  3 1 6 0 2 5
  5 2 0 1 6 4
