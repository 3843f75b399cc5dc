genre: sudoku
title: Quiver
grid: |
  . . . 2 . .
  . . . . . .
  . . . . . .
  . . . 5 . .
  . . 3 6 . 2
  . . . . . .
arrows:
  - {rule: arrow, cells: r2c3 r2c2 r2c1 r1c1}
  - {rule: arrow, cells: r4c2 r3c2 r3c1}
double-arrows:
  - {rule: double-arrow, cells: r2c4 r3c4 r3c3 r4c3}
thermometers:
  - {rule: slow-thermometer, cells: r1c6 r2c6 r2c5 r1c5}
solution-code: row 2, column 3
solution: |
  1 4 5 2 6 3
  2 3 6 1 5 4
  5 1 2 3 4 6
  3 6 4 5 2 1
  4 5 3 6 1 2
  6 2 1 4 3 5
---
genre: sudoku
title: In and Out
grid: |
  . 3 . . . .
  . 1 . . . .
  . . . . . .
  . . . . . .
  . . . 3 . .
  . . . 6 . .
between-lines:
  - {rule: between, cells: r2c6 r2c5 r3c5 r4c5}
  - {rule: between, cells: r6c5 r5c5 r5c6 r6c6}
lockout-lines:
  - {rule: lockout, cells: r2c3 r3c3 r4c3 r4c4}
  - {rule: lockout, cells: r5c3 r5c2 r5c1 r6c1}
solution-code: row 2, column 3
solution: |
  5 3 4 1 6 2
  6 1 2 4 3 5
  3 5 1 2 4 6
  4 2 6 5 1 3
  1 6 5 3 2 4
  2 4 3 6 5 1
---
genre: sudoku
title: Braids
grid: |
  . . . 6 . 2
  . . . . . .
  . . . . . 6
  . . . . . .
  . . . 2 . 4
  . 2 . . . .
lines:
  - {rule: entropic, cells: r1c2 r2c2 r3c2 r3c1 r4c1}
  - {rule: modular, cells: r4c2 r4c3 r5c3 r6c3 r6c4}
  - {rule: region-sum, cells: r1c5 r2c5 r3c5 r4c5 r4c4}
solution-code: row 2, column 3
solution: |
  5 1 3 6 4 2
  6 4 2 5 3 1
  2 5 4 3 1 6
  3 6 1 4 2 5
  1 3 5 2 6 4
  4 2 6 1 5 3
---
genre: sudoku
title: Twins
rules: [disjoint-groups]
grid: |
  . . . 4 5 .
  . . . . 3 .
  . . . . . .
  . . . 2 1 3
  . . . 5 . .
  . . . . . .
clones:
  - {rule: clone, from: r5c5 r5c6 r6c6, cells: r1c1 r1c2 r2c2}
solution-code: row 2, column 3
solution: |
  2 1 3 4 5 6
  6 4 5 1 3 2
  1 3 2 6 4 5
  4 5 6 2 1 3
  3 6 4 5 2 1
  5 2 1 3 6 4
---
genre: sudoku
title: Crossed Paths
rules: [rising-diagonal, falling-diagonal]
grid: |
  . . . . . .
  3 . . . . .
  . 1 . . . .
  . . . . . .
  . . . . . .
  . 2 6 . . .
odd:
  - {rule: odd, cells: r2c3}
  - {rule: odd, cells: r4c4}
  - {rule: odd, cells: r5c6}
even:
  - {rule: even, cells: r1c2}
  - {rule: even, cells: r1c6}
  - {rule: even, cells: r3c5}
solution-code: row 2, column 3
solution: |
  5 4 2 3 1 6
  3 6 1 4 5 2
  6 1 3 2 4 5
  2 5 4 1 6 3
  4 3 5 6 2 1
  1 2 6 5 3 4
---
genre: sudoku
title: Small Double
size: 4
rules: [doppelganger]
outside:
  - rules: [skyscrapers, numbered-rooms]
    bottom: 2 . . .
    right: . . . 2
lines:
  - {rule: triangular-product, cells: r2c1 r2c2 r3c1 r2c1}
solution-code: row 2
solution: |
  4 3 0 2
  2 0 1 3
  0 4 2 1
  3 1 4 0
---
genre: heyawake
title: Eleven Rooms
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
solution-code: row 2, column 3
solution: |
  . . . # . . #
  . # . . # . .
  . . . # . . #
  # . . . . # .
  . # . . . . .
  . . # . # . .
  . . . . . # .
---
genre: hitori
title: Quiet Company
grid: |
  2 4 1 6 2 4
  4 6 3 3 6 1
  5 5 3 2 6 4
  6 6 4 5 4 3
  2 1 5 5 3 1
  5 4 6 1 4 2
solution-code: row 2, column 3
solution: |
  # . . . . #
  . . # . # .
  # . . . . .
  . # . . # .
  . . . # . #
  . # . . . .
---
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
solution-code: row 2, column 3
solution: |
  5 2 6 3 1 4
  1 3 4 6 5 2
  2 6 3 1 4 5
  4 1 5 2 6 3
  3 5 1 4 2 6
  6 4 2 5 3 1
---
genre: sudoku
title: Royal Seals
rules: [anti-king]
grid: |
  . 4 . . 6 2
  . . . . . .
  . . . . . .
  . . . . . 4
  . . . . . .
  . . . . . .
quadruples:
  - {rule: quadruple, digits: [1, 2, 3], cells: r2c5 r2c6 r3c5 r3c6}
  - {rule: quadruple, digits: [3, 4, 6], cells: r3c1 r3c2 r4c1 r4c2}
  - {rule: quadruple, digits: [2, 3, 6], cells: r5c1 r5c2 r6c1 r6c2}
candidates:
  - {rule: candidates, digits: [2, 5], cells: r2c2}
  - {rule: candidates, digits: [2, 6], cells: r4c3}
  - {rule: candidates, digits: [1, 4], cells: r5c5}
solution-code: row 2, column 3
solution: |
  1 4 3 5 6 2
  5 2 6 4 3 1
  4 3 5 1 2 6
  6 1 2 3 5 4
  2 5 4 6 1 3
  3 6 1 2 4 5
---
genre: sudoku
title: Hill and Dale
rules: [anti-knight]
grid: |
  . . . . . .
  . . . . . .
  . . . 1 . .
  . . . 5 . .
  3 . . . . .
  4 6 . . . .
minimum:
  - {rule: minimum, cells: r3c6}
  - {rule: minimum, cells: r5c4}
maximum:
  - {rule: maximum, cells: r1c1}
  - {rule: maximum, cells: r6c6}
solution-code: row 2, column 3
solution: |
  6 2 3 4 5 1
  1 5 4 6 2 3
  5 4 6 1 3 2
  2 3 1 5 4 6
  3 1 5 2 6 4
  4 6 2 3 1 5
---
genre: sudoku
title: Salt and Pepper
size: 6
rules: [non-consecutive, negative-ratio]
white-dots:
  - {rule: difference, cells: r1c2 r1c3}
  - {rule: difference, cells: r1c3 r1c4}
  - {rule: difference, cells: r2c1 r2c2}
  - {rule: difference, cells: r2c3 r2c4}
  - {rule: difference, cells: r2c5 r2c6}
  - {rule: difference, cells: r2c6 r3c6}
  - {rule: difference, cells: r3c3 r4c3}
  - {rule: difference, cells: r3c4 r4c4}
  - {rule: difference, cells: r3c5 r4c5}
  - {rule: difference, cells: r4c1 r5c1}
  - {rule: difference, cells: r4c2 r5c2}
  - {rule: difference, cells: r4c3 r4c4}
  - {rule: difference, cells: r4c5 r5c5}
  - {rule: difference, cells: r5c2 r5c3}
  - {rule: difference, cells: r5c3 r5c4}
  - {rule: difference, cells: r5c4 r5c5}
  - {rule: difference, cells: r5c5 r6c5}
  - {rule: difference, cells: r6c1 r6c2}
black-dots:
  - {rule: ratio, cells: r1c4 r1c5}
  - {rule: ratio, cells: r1c6 r2c6}
  - {rule: ratio, cells: r2c1 r3c1}
  - {rule: ratio, cells: r2c2 r3c2}
  - {rule: ratio, cells: r3c2 r3c3}
  - {rule: ratio, cells: r3c6 r4c6}
  - {rule: ratio, cells: r4c4 r4c5}
  - {rule: ratio, cells: r4c4 r5c4}
  - {rule: ratio, cells: r5c1 r6c1}
  - {rule: ratio, cells: r5c2 r6c2}
solution-code: row 2, column 3
solution: |
  5 1 2 3 6 4
  3 4 6 5 1 2
  6 2 4 1 5 3
  1 5 3 2 4 6
  2 6 5 4 3 1
  4 3 1 6 2 5
---
genre: kurodoko
title: Lines of Sight
grid: |2
   .  .  .  .  .  6  4
   .  .  .  .  .  .  .
   8  .  .  8  .  .  .
   .  . 12  .  6  .  .
   .  .  .  8  .  .  4
   .  .  .  .  .  .  .
   4  8  .  .  .  .  .
solution-code: row 2, column 3
solution: |
  . . . . # . .
  . # . # . . .
  . . . . # . .
  . . . . . . #
  . . . . # . .
  # . . . . # .
  . . . . # . .
---
genre: sudoku
title: Slanting Rain
grid: |
  . . . . . .
  . . . . . .
  . . . 5 . .
  . . . . . .
  5 . . . . .
  . . . . . .
extra-regions:
  - {rule: extra-region, cells: r4c3 r4c4 r5c4 r5c5 r6c4 r6c5}
little-killers:
  - {rule: little-killer, sum: 20, from: r0c1, cells: r1c2 r2c3 r3c4 r4c5 r5c6}
  - {rule: little-killer, sum: 14, from: r2c7, cells: r3c6 r4c5 r5c4 r6c3}
  - {rule: little-killer, sum: 3, from: r3c0, cells: r2c1 r1c2}
  - {rule: little-killer, sum: 16, from: r4c0, cells: r3c1 r2c2 r1c3}
  - {rule: little-killer, sum: 22, from: r6c0, cells: r5c1 r4c2 r3c3 r2c4 r1c5}
solution-code: row 2, column 3
solution: |
  3 2 4 1 6 5
  1 6 5 4 3 2
  6 3 2 5 1 4
  4 5 1 6 2 3
  5 1 3 2 4 6
  2 4 6 3 5 1
---
genre: masyu
title: String of Pearls
grid: |
  . . w w . . .
  . . . b . . w
  . . b . . . .
  . . . w . w .
  . . . . . . .
  . . w . . b .
  b . . . . . .
solution-code: row 2, column 3
solution: |
  + . + - + - + - + . + - +
  .   |   .   .   |   |   |
  + . + - + - + . + - + . +
  .   .   .   |   .   .   |
  + - + - + . + . + - + . +
  |   .   |   |   |   |   |
  + . + . + . + . + . + . +
  |   .   |   |   |   |   |
  + . + - + . + - + . + . +
  |   |   .   .   .   |   |
  + . + - + - + - + - + . +
  |   .   .   .   .   .   |
  + - + - + - + - + - + - +
---
genre: masyu
title: Grand Tour
rules: [full-loop]
grid: |
  b . . . . .
  . . . . . .
  . . . b . .
  . . . . . .
  w . . . . .
  . . w . . .
solution-code: row 2, column 3
solution: |
  + - + - + . + - + - +
  |   .   |   |   .   |
  + . + - + . + . + - +
  |   |   .   |   |   .
  + . + - + - + . + - +
  |   .   .   .   .   |
  + . + - + - + - + . +
  |   |   .   .   |   |
  + . + - + - + . + . +
  |   .   .   |   |   |
  + - + - + - + . + - +
---
genre: minesweeper
title: A Careful Dozen
grid: |
  . 1 . . . . .
  . . 3 2 . 0 .
  . . . 1 1 . .
  2 . . . . . 3
  . . 3 2 . . .
  . 2 . 4 4 . .
  . . . . . 1 .
mines: '12'
solution-code: row 2, column 3
solution: |
  . . . # . . .
  . # . . . . .
  . . # . . . .
  . # . . . # .
  . # . . # # #
  . . # . . . .
  . . . # # . .
---
genre: nurikabe
title: Archipelago
author: Zoë Setter
date: '2024-05-01'
url: https://example.com/p/1
difficulty: hard
notes: |-
  Two lines
  of notes.
prose: The usual rules apply.
grid: |
  . . . . 4 . .
  . . . . . . .
  2 . . . . 5 .
  . 2 . . . . .
  . . . . . . .
  . 2 . . . . .
  . . . . 1 . 3
solution-code: row 2, column 3
solution: |
  # # . . . # #
  . # . # # . #
  . # # # . . #
  # . . # . # #
  # # # # . # .
  # . . # # # .
  # # # # . # .
---
genre: sudoku
title: Three Ribbons
grid: |
  6 5 . . . .
  . 4 . . . .
  2 . . . . .
  . . . . 6 .
  . . . . . .
  5 . . . . .
lines:
  - {rule: palindrome, cells: r5c5 r6c5 r6c4 r5c3 r6c2}
  - {rule: renban, cells: r2c4 r1c4 r1c5 r2c5 r2c6}
  - {rule: whispers, cells: r2c3 r3c3 r3c4 r4c4 r4c3}
solution-code: row 2, column 3
solution: |
  6 5 3 4 2 1
  1 4 2 3 5 6
  2 6 5 1 3 4
  4 3 1 5 6 2
  3 2 4 6 1 5
  5 1 6 2 4 3
---
genre: sudoku
title: Packed Lunch
grid: |
  3 . . . . .
  . . . . . .
  . 6 . . . .
  . . . . . 5
  . . . . . .
  . . . . . .
outside:
  - rules: [sandwich]
    left: . . 5 . 4 4
  - rules: [x-sum]
    top: . 1 . 19 21 .
solution-code: row 2, column 3
solution: |
  3 1 4 5 6 2
  6 2 5 4 3 1
  5 6 2 3 1 4
  4 3 1 6 2 5
  2 5 3 1 4 6
  1 4 6 2 5 3
---
genre: skyscrapers
title: Old Town
size: 5
outside:
  - top: . . . 2 4
    bottom: 3 2 . . .
    left: . . 2 2 2
    right: 5 2 3 . .
solution-code: row 2, column 3
solution: |
  5 4 3 2 1
  1 3 4 5 2
  2 5 1 4 3
  4 1 2 3 5
  3 2 5 1 4
---
genre: slitherlink
title: Garden Fence
grid: |
  . 3 . . 2 2
  . 2 . 1 . .
  2 3 1 . . .
  . . . 3 1 2
  . . 0 . 1 .
  1 0 . . 1 .
solution-code: row 2, column 3
solution: |
  + - + . + - + - + - + . +
  |   |   |   .   .   |   .
  + . + - + . + . + . + - +
  |   .   .   .   .   .   |
  + . + - + - + - + . + - +
  |   |   .   .   |   |   .
  + . + - + . + - + . + . +
  |   .   |   |   .   |   .
  + . + - + . + - + . + - +
  |   |   .   .   |   .   |
  + - + . + . + - + . + . +
  .   .   .   |   .   .   |
  + . + . + . + - + - + - +
---
genre: slitherlink
title: Every Post
rules: [full-loop]
grid: |
  . . . . .
  . . 3 3 .
  3 1 . 1 2
  . 3 3 . .
  . . . . .
solution-code: row 2, column 3
solution: |
  + - + - + - + - + - +
  |   .   .   .   .   |
  + - + - + . + - + . +
  .   .   |   |   |   |
  + - + . + - + . + . +
  |   |   .   .   |   |
  + . + . + - + . + . +
  |   |   |   |   |   |
  + . + - + . + - + . +
  |   .   .   .   .   |
  + - + - + - + - + - +
---
genre: smullyanic-dynasty
title: First Court
grid: |
  1 1 0 1 3
  3 1 1 2 2
  1 2 2 1 1
  1 2 1 3 2
  3 2 2 3 1
solution-code: row 2, column 3
solution: |
  . . . . #
  # . . . .
  . . . # .
  . . # . .
  # . . # .
---
genre: sudoku
title: Morning Paper
author: Zoë Setter
date: '2024-05-01'
url: https://example.com/p/1
difficulty: hard
notes: |-
  Two lines
  of notes.
prose: The usual rules apply.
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
solution-code: row 2, column 3
solution: |
  7 1 3 9 4 8 5 6 2
  2 6 4 3 5 1 7 9 8
  9 5 8 2 6 7 4 1 3
  6 8 2 1 7 3 9 5 4
  4 9 7 5 8 6 3 2 1
  1 3 5 4 9 2 6 8 7
  8 7 9 6 2 4 1 3 5
  5 4 1 8 3 9 2 7 6
  3 2 6 7 1 5 8 4 9
---
genre: sudoku
title: Crazy Paving
grid: |
  3 . . . . .
  . 4 6 . . .
  . . . . 2 .
  . 6 . . . .
  . . . 1 4 .
  . . . . . 6
regions: |
  A A A B B B
  A C A A B B
  C C C D D B
  E C C D D D
  E E F F D F
  E E E F F F
solution-code: row 2, column 3
solution: |
  3 1 4 2 6 5
  2 4 6 5 1 3
  1 5 3 6 2 4
  4 6 2 3 5 1
  6 3 5 1 4 2
  5 2 1 4 3 6
---
genre: sudoku
title: Small Change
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
solution-code: row 2, column 3
solution: |
  1 4 3 5 2 6
  5 2 6 1 4 3
  2 3 1 6 5 4
  6 5 4 2 3 1
  4 6 2 3 1 5
  3 1 5 4 6 2
---
genre: sudoku
title: Warm Spell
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
solution-code: row 2, column 3
solution: |
  5 6 3 1 4 2
  4 2 1 6 5 3
  3 4 6 5 2 1
  1 5 2 3 6 4
  2 1 5 4 3 6
  6 3 4 2 1 5
---
genre: sudoku
title: Roman Holiday
rules: [negative-xv]
grid: |
  . . . . . .
  . . . . 2 .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
xv:
  - {rule: xv, value: V, cells: r1c1 r1c2}
  - {rule: xv, value: V, cells: r1c5 r2c5}
  - {rule: xv, value: V, cells: r2c6 r3c6}
  - {rule: xv, value: V, cells: r3c3 r3c4}
  - {rule: xv, value: X, cells: r3c5 r3c6}
  - {rule: xv, value: V, cells: r4c1 r5c1}
  - {rule: xv, value: X, cells: r4c2 r4c3}
  - {rule: xv, value: V, cells: r4c3 r4c4}
  - {rule: xv, value: V, cells: r4c3 r5c3}
  - {rule: xv, value: V, cells: r5c1 r5c2}
  - {rule: xv, value: X, cells: r5c4 r5c5}
  - {rule: xv, value: V, cells: r5c5 r6c5}
solution-code: row 2, column 3
solution: |
  1 4 2 5 3 6
  6 3 5 4 2 1
  5 1 3 2 6 4
  2 6 4 1 5 3
  3 2 1 6 4 5
  4 5 6 3 1 2
---
genre: sudoku
title: Haberdashery
grid: |
  . . . . . .
  . . . 1 . .
  4 . . . 5 .
  3 . . . . .
  . . . . 2 .
  . . . . . .
lines:
  - {rule: nabner, cells: r1c2 r2c2 r2c1}
  - {rule: nabner, cells: r1c5 r1c6 r2c6}
  - {rule: zipper, cells: r4c2 r4c3 r5c3 r6c3 r6c2}
solution-code: row 2, column 3
solution: |
  1 2 3 5 4 6
  6 4 5 1 3 2
  4 6 1 2 5 3
  3 5 2 6 1 4
  5 3 6 4 2 1
  2 1 4 3 6 5
---
genre: sudoku
title: Plain Sailing
difficulty: '1'
grid: |
  . 2 . 1 . . . . .
  7 4 9 . . . . . .
  3 . . . . 8 6 . 4
  . . . 5 9 . 8 . .
  . 1 6 . . . 7 5 .
  . . 4 . 8 6 . . .
  1 . 5 4 . . . . 7
  . . . . . . 3 6 5
  . . . . . 3 . 2 .
solution: |
  6 2 8 1 4 9 5 7 3
  7 4 9 6 3 5 2 1 8
  3 5 1 2 7 8 6 9 4
  2 7 3 5 9 1 8 4 6
  8 1 6 3 2 4 7 5 9
  5 9 4 7 8 6 1 3 2
  1 3 5 4 6 2 9 8 7
  4 8 2 9 1 7 3 6 5
  9 6 7 8 5 3 4 2 1
---
genre: minesweeper
title: A Careful Dozen
grid: |
  . 1 . . . . .
  . . 3 2 . 0 .
  . . . 1 1 . .
  2 . . . . . 3
  . . 3 2 . . .
  . 2 . 4 4 . .
  . . . . . 1 .
solution-code: row 2, column 3
solution: |
  . . . # . . .
  . # . . . . .
  . . # . . . .
  . # . . . # .
  . # . . # # #
  . . # . . . .
  . . . # # . .
---
genre: heyawake
title: Inner Wall
grid: |
  1 . . .
  . . . .
  ? . . .
regions: |
  A A B B
  A A B B
  C C C C
walls:
  - r1c1 r1c2
---
genre: nurikabe
title: Wide Numbers
grid: |
  17  .  .  .  .  .
   .  .  .  .  .  .
   .  .  .  .  .  .
   .  .  .  .  .  ?
---
genre: sudoku
title: Unusual Clues
size: 6
extra-regions:
  - {rule: extra-region, cells: r3c2 r3c3 r5c5 r5c6}
cages:
  - {rule: killer, cells: r6c1 r6c2}
arrows:
  - {rule: arrow, from: r1c1 r1c2, cells: r1c2 r2c3 r2c4 r2c5}
lockout-lines:
  - {rule: lockout, value: 2, cells: r4c2 r4c3 r4c4}
white-dots:
  - {rule: difference, value: 3, cells: r3c1 r4c1}
black-dots:
  - {rule: ratio, value: 3, cells: r3c6 r4c6}
lines:
  - {rule: whispers, value: 2, cells: r6c4 r6c5 r6c6}
---
genre: sudoku
title: No Boxes
grid: |
  1 2 3 .
  2 3 . .
  3 . 1 .
  . . . 3
regions: none
---
genre: none
title: Only a Drawing
size: 4x5
unclaimed:
  - {mark: fill, cells: r1c2 r2c2, colour: '#b3ffb3'}
  - {mark: line, points: [[0.5, 2.5], [1.5, 2.5], [2.5, 3.5]], pen: {colour: '#208020', width: heavy}}
  - {mark: outline, cells: r4c1 r4c2, pen: {colour: '#ff0000'}}
  - {mark: shape, at: [3.5, 0.5], width: 0.6, height: 0.6, fill: '#bfbfbf'}
  - {mark: text, at: [3.5, 1.5], text: A}
ruling: {lines: dashed, dots: true}
---
genre: sudoku
title: Decorated
grid: |
  1 . . .
  . . 1 2
  2 . 4 .
  . 3 . 1
decoration:
  - {mark: fill, cells: r1c2 r2c2, colour: '#b3ffb3'}
  - {mark: line, points: [[0.5, 2.5], [1.5, 2.5], [2.5, 3.5]], pen: {colour: '#208020', width: heavy}}
  - {mark: outline, cells: r4c1 r4c2, pen: {colour: '#ff0000'}}
  - {mark: shape, at: [3.5, 0.5], width: 0.6, height: 0.6, fill: '#bfbfbf'}
  - {mark: text, at: [3.5, 1.5], text: A}
  - {mark: line, role: arrow, points: [[0.5, 0.5], [1.5, 1.5]], pen: {width: 0.1, dash: [0.1, 0.2], twin: 0.1, trim: 0.1}, head: 0.2}
  - {mark: shape, at: [2.5, 1.5], form: square, width: 0.5, height: 0.3, angle: 45.0}
  - {mark: text, role: corner-text, at: [2.1, 2.2], text: xy, size: 0.25, bold: true, align: left, backing: '#ffffff'}
---
genre: sudoku
title: Unexplained
grid: |
  1 . . .
  . . 1 2
  2 . 4 .
  . 3 . 1
unknown:
  - a hidden cage
unclaimed:
  - {mark: fill, cells: r1c2 r2c2, colour: '#b3ffb3'}
  - {mark: line, points: [[0.5, 2.5], [1.5, 2.5], [2.5, 3.5]], pen: {colour: '#208020', width: heavy}}
  - {mark: outline, cells: r4c1 r4c2, pen: {colour: '#ff0000'}}
  - {mark: shape, at: [3.5, 0.5], width: 0.6, height: 0.6, fill: '#bfbfbf'}
  - {mark: text, at: [3.5, 1.5], text: A}
