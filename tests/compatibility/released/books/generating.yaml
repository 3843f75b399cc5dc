title: Made to Order
stars: false
sections:
  - genre: sudoku
    example: none
    generate:
      - {size: 4, count: 2, difficulty: 1}
      - {size: 4, rules: [thermo, killer], seed: 2, symmetry: none, solution-code: 'row 2, column 3', points: 5}
  - example: none
    generate:
      - {genre: mines, size: 4x5, total: true, seed: 3, symmetry: half-turn}
      - {genre: smullyanic-dynasty, size: 4, every-clue: true, seed: 4}
      - {genre: slitherlink, size: 5, rules: full-loop, seed: 5}
