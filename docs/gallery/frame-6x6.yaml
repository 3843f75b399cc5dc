genre: sudoku
title: Framed view
grid: |
  . . . . . .
  . . . . 2 .
  . . 5 . . .
  . . . . . 5
  . . 2 . . .
  . . . . . .
little-killers:
  - {rule: diagonal-skyscrapers, value: 1, from: r0c4, cells: r1c5 r2c6}
outside:
  - rules: [frame-sum]
    top: . . 15 . 10 .
    bottom: 13 . . . . 9
    left: . . 12 . . .
    right: 12 . . . . .
solution: |
  2 3 4 1 5 6
  5 1 6 3 2 4
  1 6 5 4 3 2
  4 2 3 6 1 5
  3 4 2 5 6 1
  6 5 1 2 4 3
