title: Kept
stars: false
infer: false
sections:
  - title: Made
    example: none
    generate:
      - {genre: star-battle, size: 5, each: 1, seed: 1}
      - {genre: sudoku, letters: WORD, seed: 2}
      - {genre: binairo, size: 4, difficulty: 1, seed: 3}
      - {genre: nonogram, size: 5, picture: cross.png, seed: 4}
