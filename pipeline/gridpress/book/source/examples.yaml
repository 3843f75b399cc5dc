# For sections whose editor gives no example. All were made for gridpress.
genre: smullyanic-dynasty
solution-code: row 2
grid: |
  1 1 0 1 3
  3 1 1 2 2
  1 2 2 1 1
  1 2 1 3 2
  3 2 2 3 1
---
genre: hitori
solution-code: row 2
grid: |
  2 4 1 6 2 4
  4 6 3 3 6 1
  5 5 3 2 6 4
  6 6 4 5 4 3
  2 1 5 5 3 1
  5 4 6 1 4 2
---
genre: heyawake
solution-code: row 2
grid: |
  1 . . 3 . 2 .
  . . . . . . .
  0 . . . . . .
  . . 0 . . . .
  . . . . . . .
  0 . . . . . .
  . . . . . . .
regions: |
  A A B C C D D
  A A B C C D D
  E E B C C D D
  F F G G G H H
  F F G G G H H
  I I J J J K K
  I I J J J K K
---
genre: kurodoko
solution-code: row 2
grid: |2
   .  .  .  .  .  6  4
   .  .  .  .  .  .  .
   8  .  .  8  .  .  .
   .  . 12  .  6  .  .
   .  .  .  8  .  .  4
   .  .  .  .  .  .  .
   4  8  .  .  .  .  .
---
genre: nurikabe
solution-code: row 2
grid: |
  . . . . 4 . .
  . . . . . . .
  2 . . . . 5 .
  . 2 . . . . .
  . . . . . . .
  . 2 . . . . .
  . . . . 1 . 3
---
genre: minesweeper
solution-code: row 2
grid: |
  . 1 . . . . .
  . . 3 2 . 0 .
  . . . 1 1 . .
  2 . . . . . 3
  . . 3 2 . . .
  . 2 . 4 4 . .
  . . . . . 1 .
mines: '12'
---
genre: slitherlink
solution-code: row 2
grid: |
  . 3 . . 2 2
  . 2 . 1 . .
  2 3 1 . . .
  . . . 3 1 2
  . . 0 . 1 .
  1 0 . . 1 .
---
genre: masyu
solution-code: row 2
grid: |
  . . w w . . .
  . . . b . . w
  . . b . . . .
  . . . w . w .
  . . . . . . .
  . . w . . b .
  b . . . . . .
---
genre: skyscrapers
solution-code: row 2
size: 5
outside:
  - top: . . . 2 4
    bottom: 3 2 . . .
    left: . . 2 2 2
    right: 5 2 3 . .
---
genre: sudoku
solution-code: row 2
grid: |
  . 1 . . . 8 . . .
  . 6 . 3 . 1 . . .
  . . 8 . 6 . 4 . .
  6 8 . . . 3 . 5 4
  4 . . 5 . 6 . . 1
  1 3 . 4 . . . 8 7
  . . 9 . 2 . 1 . .
  . . . 8 . 9 . 7 .
  . . . 7 . . . 4 .
---
genre: sudoku
size: 4
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    bottom: 2 . . .
    right: . . . 2
lines:
  - {rule: triangular-product, cells: r2c1 r2c2 r3c1 r2c1}
solution-code: row 2
---
genre: sudoku
solution-code: row 2
size: 6
cages:
  - {rule: killer, sum: 10, cells: r1c1 r1c2 r2c1}
  - {rule: killer, sum: 12, cells: r1c3 r2c2 r2c3 r2c4}
  - {rule: killer, sum: 17, cells: r1c4 r1c5 r1c6 r2c5}
  - {rule: killer, sum: 18, cells: r2c6 r3c4 r3c5 r3c6}
  - {rule: killer, sum: 11, cells: r3c1 r3c2 r4c1}
  - {rule: killer, sum: 12, cells: r3c3 r4c2 r4c3 r5c3}
  - {rule: killer, sum: 5, cells: r4c4 r5c4}
  - {rule: killer, sum: 4, cells: r4c5 r4c6}
  - {rule: killer, sum: 10, cells: r5c1 r5c2}
  - {rule: killer, sum: 16, cells: r5c5 r6c3 r6c4 r6c5}
  - {rule: killer, sum: 7, cells: r5c6 r6c6}
  - {rule: killer, sum: 4, cells: r6c1 r6c2}
---
genre: sudoku
solution-code: row 2
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . 4 3 .
  . . . . . .
thermometers:
  - {rule: thermometer, cells: r3c6 r3c5 r2c5 r2c4}
  - {rule: thermometer, cells: r4c1 r3c1 r2c1 r1c1 r1c2}
  - {rule: thermometer, cells: r4c4 r3c4 r3c3}
  - {rule: thermometer, cells: r5c2 r5c1 r6c1}
  - {rule: thermometer, cells: r6c5 r6c4 r6c3 r5c3}
