genre: sudoku
title: In the Grass
rules: [snake]
grid: |
  . . . 2 . .
  . . 6 . . .
  . 4 . . . 2
  3 . . . . .
  . . . . . 3
  5 . . . . .
circles:
  - {rule: shaded-around, cells: r2c4}
  - {rule: shaded-around, cells: r3c3}
  - {rule: shaded-around, cells: r5c1}
  - {rule: shaded-around, cells: r5c2}
shaded:
  - {rule: given-shaded, cells: r2c6}
  - {rule: given-shaded, cells: r4c1}
  - {rule: given-shaded, cells: r4c2}
  - {rule: given-shaded, cells: r4c5}
unshaded:
  - {rule: given-unshaded, cells: r1c2}
  - {rule: given-unshaded, cells: r1c6}
  - {rule: given-unshaded, cells: r3c4}
  - {rule: given-unshaded, cells: r5c5}
