# Puzzle 2 (attempt 3) of: gridpress generate sudoku --size 6x6 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 4 --solution-code 'row 5, column 2' --seed 7062
title: Dead Ringer
genre: sudoku
difficulty: '4'
size: 6
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . . . . . 5
    bottom: . 2 . . . .
    left: . . 2 . 1 .
    right: . . . . . 1
lines:
  - {rule: triangular-product, cells: r1c4 r1c5 r1c6 r2c6 r3c6 r3c5 r2c4 r1c4}
  - {rule: triangular-product, cells: r2c1 r2c2 r3c3 r3c2 r3c1 r2c1}
  - {rule: triangular-product, cells: r4c1 r4c2 r4c3 r4c4 r5c3 r5c2 r4c1}
  - {rule: triangular-product, cells: r5c5 r6c4 r6c5 r5c5}
solution-code: row 5, column 2
solution: |
  5 4 2 1 3 0
  0 1 3 6 5 2
  4 0 6 2 1 3
  3 2 5 0 6 4
  6 5 0 4 2 1
  1 3 4 5 0 6
