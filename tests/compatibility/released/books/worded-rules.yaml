# Puzzles that call for the rarer sentences. They are printed, and never solved.
genre: sudoku
title: Everything with a Zero
size: 6
rules: [doppelganger, rising-diagonal, falling-diagonal, anti-knight, anti-king, disjoint-groups,
  non-consecutive, negative-ratio, negative-xv]
cages: [{sum: 3, cells: r1c1 r1c2}]
extra-regions: [r2c2 r2c3]
candidates: [{digits: [1, 2], cells: r1c3}]
odd: [r1c4]
even: [r1c5]
minimum: [r1c6]
maximum: [r2c1]
white-dots: [r2c4 r2c5]
black-dots: [r3c1 r3c2, {value: 3, cells: r3c3 r3c4}]
xv: [{value: V, cells: r3c5 r3c6}]
quadruples: [{digits: [1], cells: r3c3 r3c4 r4c3 r4c4}]
clones: [{from: r4c1, cells: r5c5}]
arrows: [r4c1 r4c2 r4c3]
thermometers: [r4c4 r4c5, {rule: slow-thermometer, cells: r4c6 r5c6}]
between-lines: [r5c1 r5c2 r5c3]
double-arrows: [r6c1 r6c2 r6c3]
lockout-lines: [r6c4 r6c5 r6c6]
little-killers: [{sum: 5, from: r0c3, cells: r1c2 r2c1}]
lines:
  - {rule: renban, cells: r1c1 r2c1 r3c1}
  - {rule: palindrome, cells: r1c2 r2c2 r3c2}
  - {rule: whispers, cells: r1c3 r2c3 r3c3}
  - {rule: region-sum, cells: r1c4 r2c4 r3c4}
  - {rule: modular, cells: r1c5 r2c5 r3c5}
  - {rule: nabner, cells: r1c6 r2c6 r3c6}
  - {rule: zipper, cells: r4c1 r5c1 r6c1}
  - {rule: triangular-product, cells: r4c2 r5c2 r6c2}
outside:
  - {rules: [skyscrapers, numbered-rooms], top: 1 . . . . ., left: . 2 . . . .}
  - {rule: skyscrapers, bottom: . . 3 . . ., right: . . . 4 . .}
---
genre: sudoku
title: Regions
rules: [doppelganger, disjoint-groups, non-consecutive]
regions: |
  A A A B
  A B B B
  C C C D
  C D D D
lines: [{rule: region-sum, cells: r1c2 r1c3 r1c4}]
