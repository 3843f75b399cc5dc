title: Owl's First Sudoku
subtitle: Thirty-six puzzles for sharp young eyes
author: The gridpress project
template: kids
printer: kdp
cover:
  design: tiles
  badge: 36 puzzles
blurb: |
  Owl never guesses, and soon you won't either!

  Start with tiny grids, and work your way up to a real, big sudoku. There are large cells to write in, a hint for every
  puzzle, and all the answers at the back.
introduction: hello.md
heading: Puzzle {number}
how-to-play: A row goes across, and a column goes down. The dark numbers are there to start you off.
sections-by: stars
hints: 1
words:
  introduction: Meet Owl
  contents: What’s inside
  solutions: Answers
  solution: Answer
  solution-page: Answer on page {page}
  walk-cells: r2c3 means row 2, column 3. Count the boxes as you read, from the top left.
  hint-marks: Each picture shows one number to get you started.
  changed-rules: This time
  digit-range: Use the numbers {first} to {last}.
  stars-1: First flights
  stars-2: High flyers
rule-text:
  sudoku.goal: Write a number from {first} to {last} in every cell.
  sudoku.rows-and-columns: No number may appear twice in a row, or twice in a column.
  sudoku.regions: No number may appear twice in a {region}. A thick line goes round each {region}.
steps:
  single: the only place for {digit:a} in {unit} is {cell}, {why}
  naked-single: every number but {digit} is ruled out of {cell}
pages:
  - {text: 'For everyone who asks "How do you know?"', at: front, style: dedication}
  - {text: tips.md, title: Owl's three questions, before: First flights, side: next, numbered: true, contents: true}
  - {text: about.md, title: About the author}
generate:
  - {genre: sudoku, size: 4, givens: 9-10, count: 10, difficulty: very easy, seed: 9101}
  - {genre: sudoku, size: 4, givens: 6-8, count: 4, difficulty: very easy, seed: 9102}
  - {genre: sudoku, size: 6, givens: 20-24, count: 6, difficulty: very easy, seed: 9103}
  - {genre: sudoku, size: 6, givens: 14-16, count: 4, difficulty: very easy, seed: 9104}
  - {genre: sudoku, size: 9, givens: 45-50, count: 6, difficulty: easy, seed: 9108}
  - {genre: sudoku, size: 9, givens: 34-38, count: 6, difficulty: easy, seed: 9107}
