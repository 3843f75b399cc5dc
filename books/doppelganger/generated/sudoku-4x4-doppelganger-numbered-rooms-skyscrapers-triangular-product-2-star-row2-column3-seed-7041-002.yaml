# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 4x4 --rules doppelganger,numbered-rooms,skyscrapers,triangular-product --difficulty 2 --solution-code 'row 2, column 3' --seed 7041
genre: sudoku
title: Second Look
difficulty: '2'
rules: [doppelganger]
grid: |
  . . . .
  . . 4 .
  . . . .
  . . . .
outside:
  - rules: [skyscrapers, numbered-rooms]
    top: 1 . . .
    bottom: . 2 . .
lines:
  - {rule: triangular-product, cells: r1c2 r2c1 r3c1 r2c2 r1c2}
  - {rule: triangular-product, cells: r1c3 r1c4 r2c4 r1c3}
  - {rule: triangular-product, cells: r3c2 r3c3 r3c4 r4c4 r4c3 r4c2 r3c2}
solution-code: row 2, column 3
solution: |
  4 1 3 0
  0 3 4 2
  2 4 0 1
  1 0 2 3
