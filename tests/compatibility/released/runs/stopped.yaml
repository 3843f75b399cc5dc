# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --rules killer --seed 11
genre: sudoku
difficulty: '2'
size: 4
cages:
  - {rule: killer, sum: 7, cells: r1c1 r1c2 r1c3}
  - {rule: killer, sum: 7, cells: r1c4 r2c4}
  - {rule: killer, sum: 6, cells: r2c1 r3c1 r4c1}
  - {rule: killer, sum: 4, cells: r2c2 r2c3}
  - {rule: killer, sum: 9, cells: r3c2 r4c2 r4c3}
  - {rule: killer, sum: 7, cells: r3c3 r3c4 r4c4}
solution: |
  4 1 2 3
  2 3 1 4
  3 2 4 1
  1 4 3 2
---
# Puzzle 2 (attempt 2) of: gridpress generate sudoku --size 4x4 --rules killer --seed 11
genre: sudoku
difficulty: '2'
size: 4
cages:
  - {rule: killer, sum: 7, cells: r1c1 r1c2 r1c3}
  - {rule: killer, sum: 5, cells: r1c4 r2c4}
  - {rule: killer, sum: 7, cells: r2c1 r2c2}
  - {rule: killer, sum: 3, cells: r2c3 r3c3}
  - {rule: killer, sum: 4, cells: r3c1 r4c1}
  - {rule: killer, sum: 6, cells: r3c2 r4c2}
  - {rule: killer, sum: 8, cells: r3c4 r4c3 r4c4}
solution: |
  2 1 4 3
  4 3 1 2
  3 4 2 1
  1 2 3 4
