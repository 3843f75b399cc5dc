# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --rules killer,thermometer --symmetry none --solution-code 'row 2, column 3' --seed 2
title: Kept 7x
genre: sudoku
difficulty: '2'
size: 4
cages:
  - {rule: killer, sum: 5, cells: r1c1 r2c1}
  - {rule: killer, sum: 5, cells: r1c2 r2c2}
  - {rule: killer, sum: 8, cells: r1c3 r1c4 r2c4}
  - {rule: killer, sum: 6, cells: r2c3 r3c3 r3c4}
  - {rule: killer, sum: 10, cells: r3c1 r3c2 r4c1 r4c2}
  - {rule: killer, sum: 6, cells: r4c3 r4c4}
thermometers:
  - {rule: thermometer, cells: r2c3 r1c3 r1c2}
  - {rule: thermometer, cells: r4c1 r3c2 r2c1}
solution-code: row 2, column 3
solution: |
  2 4 3 1
  3 1 2 4
  4 2 1 3
  1 3 4 2
