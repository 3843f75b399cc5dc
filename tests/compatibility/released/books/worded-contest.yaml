title: Spring Round
template: round.yaml
stars: false
sections:
  - example: puzzles/sudoku.yaml
    puzzles:
      - {source: puzzles/sudoku.yaml, odd: [r1c1], points: 1}
      - {source: puzzles/sudoku.yaml, odd: [r1c1], even: [r1c4], points: 20}
      - {source: puzzles/hitori.yaml, points: 30}
