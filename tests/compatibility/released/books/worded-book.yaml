title: In Other Words
author: Ada Editor
publisher: Small Press
year: 2024
isbn: 978-0-306-40615-7
introduction: preface.md
template: translated.yaml
printer: kdp
hints: 1
stars: false
words:
  credits: «credits from the book»
rule-text:
  masyu.goal: «masyu.goal from the book».
sections:
  - example: {source: puzzles/smullyanic.yaml, author: Cy Example}
    walkthrough: true
    puzzles: [{source: puzzles/masyu.yaml, author: Bo Guest}, puzzles/minesweeper.yaml]
  - example: {genre: sudoku, grid: "123456\n456123\n231564\n564231\n312645\n64531.", odd: [r1c1], even: [r1c2]}
    puzzles:
      - {source: puzzles/sudoku.yaml, odd: [r1c1], even: [r1c4]}
      - {source: puzzles/sudoku.yaml, odd: [r1c3], even: [r1c4]}
      - {source: puzzles/sudoku.yaml, odd: [r2c1], even: [r1c4]}
      - {source: puzzles/sudoku.yaml, odd: [r1c1], minimum: [r1c1]}
      - {genre: sudoku, odd: [r1c3], even: [r1c2], grid: "12345.\n456123\n231564\n564231\n312645\n64531."}
      - {source: puzzles/fog.yaml, trust: true}
  - {example: puzzles/long.yaml, walkthrough: true, puzzles: puzzles/links.txt}
  - example: none
    puzzles: {genre: none, size: 3, trust: true, unclaimed: [{mark: text, role: number, at: [0.5, 0.5], text: A}]}
