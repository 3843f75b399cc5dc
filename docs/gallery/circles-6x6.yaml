genre: sudoku
title: Good neighbours
grid: |
  . . . . . .
  . . . . . .
  5 . . . . .
  . . . . . .
  . . . . 3 .
  . . 1 5 . .
circles:
  - {rule: distinct-circles, cells: r2c5}
  - {rule: distinct-circles, cells: r3c5}
  - {rule: distinct-circles, cells: r4c5}
  - {rule: distinct-circles, cells: r5c3}
  - {rule: distinct-circles, cells: r6c1}
  - {rule: distinct-circles, cells: r6c5}
  - {rule: neighbour-sum, cells: r1c6}
  - {rule: neighbour-sum, cells: r4c6}
  - {rule: odd-neighbours, cells: r1c1}
  - {rule: odd-neighbours, cells: r1c4}
  - {rule: odd-neighbours, cells: r3c3}
  - {rule: odd-neighbours, cells: r3c6}
  - {rule: odd-neighbours, cells: r6c6}
solution: |
  1 4 5 3 2 6
  2 3 6 1 5 4
  5 1 4 2 6 3
  6 2 3 4 1 5
  4 5 2 6 3 1
  3 6 1 5 4 2
