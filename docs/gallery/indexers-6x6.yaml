genre: sudoku
title: Card Index
grid: |
  . . . . . 4
  . . . . . .
  . . . . . 5
  . . . . . .
  . . 1 . . .
  6 4 . 5 . .
row-indexers:
  - {rule: row-indexer, cells: r1c5}
  - {rule: row-indexer, cells: r3c4}
column-indexers:
  - {rule: column-indexer, cells: r5c1}
  - {rule: column-indexer, cells: r5c6}
box-indexers:
  - {rule: box-indexer, cells: r3c5}
  - {rule: box-indexer, cells: r4c1}
solution: |
  5 2 6 3 1 4
  1 3 4 6 5 2
  2 6 3 1 4 5
  4 1 5 2 6 3
  3 5 1 4 2 6
  6 4 2 5 3 1
