genre: sudoku
title: Signposts
rules: [chaos-construction]
grid: |
  4 . 2 . . 5
  . 3 . . . .
  . . . . . .
  . . . 6 . .
  6 . . . . .
  . . 3 . . .
circles:
  - {rule: region-count, cells: r1c3}
  - {rule: region-count, cells: r2c2}
  - {rule: region-count, cells: r3c4}
  - {rule: region-seen, cells: r4c5}
  - {rule: region-seen, cells: r5c4}
  - {rule: region-seen, cells: r6c3}
  - {rule: regions-near, cells: r4c2}
cell-arrows:
  - {rule: region-arrows, pointing: up-right down-right, cells: r3c2}
  - {rule: region-arrows, pointing: up-left right, cells: r3c3}
  - {rule: region-arrows, pointing: up right down-right, cells: r4c1}
  - {rule: region-arrows, pointing: up-left up, cells: r4c6}
  - {rule: region-arrows, pointing: left up, cells: r5c6}
  - {rule: region-arrows, pointing: left up-left, cells: r6c6}
