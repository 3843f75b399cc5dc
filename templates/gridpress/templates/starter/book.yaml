# yaml-language-server: $schema=book.schema.json
# The line above gives an editor completion. To make the book:
#   gridpress build book.yaml

title: My Puzzle Book
subtitle: Logic puzzles to solve by hand
author: Your Name
# publisher: Your Press
# year: 2026
# isbn: 978-0-306-40615-7

template: classic # or before-after, large-print, kids, worksheet, contest, or your own file
printer: home # or kdp, lulu, ingramspark
# trim: 6x9 # inches, or a4, a5, letter
# per-page: auto # or 1, 2, 4, 6
# qr: true # a code beside each puzzle that opens it online

# Markdown, or the path of a .md file.
introduction: |
  Every puzzle in this book has **exactly one** solution, so you never need to guess.

  - Each section opens with its rules and a solved example.
  - Stars show how hard a puzzle is, from one to five.

# Fixed words and rule text can be replaced, in any language.
# words:
#   solutions: Answers
# rule-text:
#   sudoku.goal: Fill the grid with the digits {first} to {last}.

sections:
  - title: Smullyanic Dynasty
    example: puzzles/smullyanic-5x5.yaml # printed beside its solution
    puzzles: # files, folders, globs, or Penpa+, puzz.link and SudokuPad links
      - puzzles/smullyanic-*.yaml

  - title: Sudoku
    example: puzzles/sudoku-irregular-6x6.yaml
    puzzles:
      - puzzles/sudoku-9x9.yaml
      - puzzles/sudoku-thermo-6x6.yaml

  # New puzzles, made by the first build and saved in the folder `generated`.
  # - generate: {genre: masyu, size: 7, count: 4, difficulty: 2, seed: 41}
