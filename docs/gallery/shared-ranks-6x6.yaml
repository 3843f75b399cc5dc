genre: sudoku
title: Dead heat
size: 6
cages:
  - {rule: same-sum-cage, cells: r3c2 r4c2}
  - {rule: same-sum-cage, cells: r3c5 r4c5}
outside:
  - rules: [shared-rank]
    top: 11 . . . 5 .
    bottom: . 21 . . . .
    left: 10 . . . . .
    right: . . 13 . 12 2
solution: |
  3 1 6 4 2 5
  2 5 4 1 3 6
  6 3 2 5 1 4
  1 4 5 3 6 2
  4 2 1 6 5 3
  5 6 3 2 4 1
