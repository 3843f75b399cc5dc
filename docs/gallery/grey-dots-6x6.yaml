genre: sudoku
title: Confetti
size: 6
grey-dots:
  - {rule: kropki-dot, cells: r5c1 r6c1}
  - {rule: parity-dot, cells: r1c2 r1c3}
  - {rule: parity-dot, cells: r3c1 r3c2}
  - {rule: parity-dot, cells: r3c4 r3c5}
  - {rule: parity-dot, cells: r3c5 r4c5}
  - {rule: parity-dot, cells: r5c5 r5c6}
  - {rule: ratio-dot, cells: r6c4 r6c5}
  - {rule: sum-dot, value: 7, cells: r1c4 r1c5}
  - {rule: sum-dot, value: 10, cells: r1c4 r2c4}
  - {rule: sum-dot, value: 3, cells: r1c5 r2c5}
  - {rule: sum-dot, value: 11, cells: r2c1 r2c2}
  - {rule: sum-dot, value: 8, cells: r2c2 r3c2}
  - {rule: sum-dot, value: 5, cells: r2c3 r2c4}
  - {rule: sum-dot, value: 5, cells: r2c5 r2c6}
  - {rule: sum-dot, value: 8, cells: r3c3 r4c3}
  - {rule: sum-dot, value: 8, cells: r4c1 r5c1}
  - {rule: sum-dot, value: 6, cells: r4c3 r4c4}
  - {rule: sum-dot, value: 6, cells: r5c2 r6c2}
  - {rule: whisper-dot, cells: r5c3 r5c4}
solution: |
  4 3 2 6 1 5
  5 6 1 4 2 3
  1 2 3 5 4 6
  6 4 5 1 3 2
  2 1 6 3 5 4
  3 5 4 2 6 1
