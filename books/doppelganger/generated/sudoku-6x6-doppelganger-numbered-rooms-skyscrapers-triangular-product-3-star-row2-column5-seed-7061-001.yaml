# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 6x6 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 3 --solution-code 'row 2, column 5' --seed 7061
title: Twin
genre: sudoku
difficulty: '3'
rules: [doppelganger]
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . 6 . .
  . . . . . .
  . . . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: . . . . . 2
    bottom: . . . . 2 2
    right: . . 2 . . .
lines:
  - {rule: triangular-product, cells: r1c1 r1c2 r1c3 r1c4 r2c4 r3c4 r3c3 r2c2 r1c1}
  - {rule: triangular-product, cells: r2c1 r3c1 r4c2 r5c3 r4c3 r3c2 r2c1}
  - {rule: triangular-product, cells: r3c6 r4c5 r5c5 r5c6 r4c6 r3c6}
solution-code: row 2, column 5
solution: |
  1 0 2 5 3 4
  3 6 5 0 2 1
  0 2 6 1 4 5
  4 1 3 6 0 2
  5 3 1 4 6 0
  6 4 0 2 5 3
