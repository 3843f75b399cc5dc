genre: sudoku
title: Heavy Shade
size: 6
rules: [yin-yang, shaded-doubled]
cages:
  - {rule: killer, sum: 22, cells: r1c1 r2c1}
  - {rule: killer, sum: 7, cells: r1c3 r2c3 r2c4}
  - {rule: killer, sum: 4, cells: r1c5 r2c5}
  - {rule: killer, sum: 16, cells: r1c6 r2c6}
  - {rule: killer, sum: 15, cells: r3c5 r4c5}
  - {rule: killer, sum: 10, cells: r3c6 r4c6}
  - {rule: killer, sum: 12, cells: r4c1 r4c2 r5c2}
  - {rule: killer, sum: 15, cells: r4c4 r5c4 r6c4}
  - {rule: killer, sum: 20, cells: r5c5 r5c6 r6c6}
  - {rule: killer, sum: 10, cells: r6c2 r6c3}
