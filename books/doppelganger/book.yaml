title: The Doppelganger Round
subtitle: Ten sudoku with polygons, from 4×4 to 9×9
author: The gridpress editors
template: house.yaml
per-page: 1
cover: {design: cards, ground: "#3b2a6b", accent: "#ffb547"}
blurb: |
  Every row, column and box has lost a digit, and a zero has taken its place. Ten puzzles for a two-hour round, on
  Kafkapharnaum's Doppelganger rule as KenGlue mixed it with polygons.
introduction: |
  The round lasts **120 minutes** and has ten puzzles, worth **500 points** in all. Solve them in any order. They share
  one set of rules, and the small grids teach what the large ones need.

  Beside each grid an arrow marks a row, and another a column. Your **solution code** is the digits of that row from left
  to right, then those of that column from top to bottom. Keep every 0, even at the start. A right code earns the
  puzzle's points; a wrong one costs nothing. Ties go to the solver who finished first.

  Use only pencil and paper. Every puzzle has exactly one solution, which can be reached without trial and error.

  The grids were made by computer for this round. The inventors of its rules, who are named in the credits, had no hand
  in them.
sections:
  - title: Small Doubles
    example: examples/4x4.yaml
    genre: sudoku
    rules: [doppelganger, skyscrapers, numbered-rooms, triangular-product]
    generate:
      - {size: 4, count: 2, difficulty: 2, seed: 7041, points: 10, solution-code: 'row 2, column 3'}
      - {size: 4, count: 2, difficulty: 3, seed: 7042, points: 15, solution-code: 'row 2, column 2'}
  - title: Middle Doubles
    example: examples/6x6.yaml
    genre: sudoku
    rules: [doppelganger, skyscrapers, numbered-rooms, triangular-product]
    generate:
      - {size: 6, count: 2, difficulty: 3, seed: 7061, points: 40, solution-code: 'row 2, column 5'}
      - {size: 6, count: 2, difficulty: 4, seed: 7062, points: 55, solution-code: 'row 5, column 2'}
  - title: Great Doubles
    example: examples/9x9.yaml
    genre: sudoku
    rules: [doppelganger, skyscrapers, numbered-rooms, triangular-product]
    generate:
      - {size: 9, difficulty: 3, seed: 7091, points: 110, solution-code: 'row 2, column 8'}
      - {size: 9, difficulty: 4, seed: 7092, points: 150, solution-code: 'row 8, column 2'}
