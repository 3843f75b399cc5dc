# yaml-language-server: $schema=../puzzle.schema.json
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
difficulty: 3
solution-code: row 2
