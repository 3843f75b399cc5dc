# The single page of `gridpress render`. Lengths are in millimetres; type and lines in points.
trim: a4
margins: {top: 20, bottom: 20, inside: 20, outside: 20}
grey: false
dpi: 200
contest: false
worksheet: false

fonts:
  text: SourceSerifPro-Regular.ttf
  italic: SourceSerifPro-It.ttf
  bold: SourceSerifPro-Semibold.ttf
  bold-italic: SourceSerifPro-SemiboldIt.ttf
  code: SourceSansPro-Regular.ttf
  label: SourceSansPro-Semibold.ttf
  digits: SourceSansPro-Regular.ttf
  bold-digits: SourceSansPro-Semibold.ttf
fallback: [SourceSerifPro-Regular.ttf, SourceSansPro-Regular.ttf, DejaVuSans.ttf, NotoEmoji-Regular.ttf]

type:
  display: {font: bold, size: 40, leading: 46}
  title: {font: bold, size: 28, leading: 33}
  subtitle: {font: bold, size: 18, leading: 22}
  byline: {font: italic, size: 12.5, leading: 17}
  heading: {font: bold, size: 11, leading: 14.5}
  body: {font: text, size: 11, leading: 14.5}
  label: {font: label, size: 8.5, leading: 13, tracking: 1.1, capitals: true}
  caption: {font: label, size: 10, leading: 13}
  code: {font: bold-digits, size: 14, leading: 18, tracking: 1.2}
  note: {font: italic, size: 9.5, leading: 13, colour: "#404040"}
  folio: {font: label, size: 9, leading: 13}

grid:
  fine: 0.75
  medium: 1.25
  heavy: 2
  colour: "#666666"
  least-type: 7
  gap: 10
  puzzle: {least: 6, most: 15}
  example: {least: 5, most: 11}
  solution: {least: 4.5, most: 8}

cover:
  ground: "#17384f"
  ink: "#ffffff"
  accent: "#f2b134"
  panel: "#fdf8ec"

rule-text: {}
steps: {}

layout:
  solutions: back
  per-page: auto
  solutions-per-page: auto
  writing-cell: 9
  drawing-cell: 7
  black-answers: false
  qr: 30
  playful: false

words:
  by: by {author}
  rules: Rules
  puzzles: Puzzles
  mixed-puzzles: Mixed puzzles
  other-rules: Also in force
  example: Example
  puzzle: Puzzle
  solution: Solution
  solutions: Solutions
  code: Solution code
  solution-page: Solution on page {page}
  lifted-rules: Not in force
  changed-rules: In this puzzle
  example-rules: In the example
  digit-range: Digits {first} to {last}.
  puzzle-page: Puzzle on page {page}
  proved: Proved to have exactly one solution.
  all-proved: Every puzzle in this book is proved to have exactly one solution.
  code-arrows: An arrow marks each row or column of the code.
  caution: Caution
  incomplete: Part of this puzzle was not understood, so rules may be missing.
  not-proved: Not proved
  one-answer: One possible answer
  another-answer: Another possible answer
  walkthrough: How to solve it
  hints: Hints
  walk-cells: r2c3 is the cell in row 2, column 3.
  walk-boxes: Boxes are numbered in reading order.
  walk-abridged: The whole solve takes {count} steps; those that repeat an idea are told in short, or only drawn.
  walk-way-in: These steps show the way in. Go on from the last diagram by yourself.
  walk-routine: "Easy steps follow ({ideas})."
  hint-marks: Each diagram shows the grid after its steps, and marks the clues and cells that they use.
  walk-clues: Each diagram shows the grid after its steps; the clues that they use are ringed or have a heavier border.
  walk-lacking: Brackets hold the digits that a row, column or box may still lack.
  contents: Contents
  introduction: Introduction
  credits: Credits
  authors: Puzzles by author
  examples-by: Examples by {authors}.
  origins: Where the puzzles come from
  first-published: "{genre} was first published by {publisher}."
  all-first-published: "{genres} were first published by {publisher}."
  copyright: Copyright © {year} {holder}. All rights reserved.
  published: Published by {publisher}
  isbn: ISBN {isbn}
  most-proved: Every puzzle whose solution is printed here is proved to have no other.
  setter-adds: The setter adds
  proved-without: Proved to have exactly one solution, without what the setter adds.
  walk-without: These steps make no use of what the setter adds, which may give a shorter way.
  others-proved: Every solution printed here is proved to be the only one, unless it is marked as its setter’s.
  setters-solution: The setter’s solution; not proved
  difficulty: "Difficulty: {difficulty}"
  notes: Notes
  row: row {number}
  column: column {number}
  and: and
  or: or
  box: box
  boxes: boxes
  region: region
  regions: regions
  unless-dot: ", unless a dot joins them"
  instruction-booklet: Instruction booklet
  puzzle-booklet: Puzzle booklet
  key-sheet: Key sheet
  points: "{points} points"
  one-point: 1 point
  points-heading: Points
  total: Total
  rules-for: For puzzle {numbers}
  hint-page: Hint on page {page}
  some-add: Some puzzles add one of these rules, and name it above the grid.
  how-to-play: How to play
  stars-1: Very easy
  stars-2: Easy
  stars-3: Medium
  stars-4: Hard
  stars-5: Very hard
  unrated: More puzzles
  quotes: “”‘’
  name: Name
  date: Date
  sheet: Sheet {number}
  answer-sheet: Answers
  verdict-multiple: This puzzle has more than one solution. Rings mark where these two differ.
  verdict-none: This puzzle has no solution.
  verdict-mismatch: This puzzle has one solution, but not the one that was stored with it.
  verdict-unverified: This puzzle is unverified, so no solution is shown.
  verdict-timeout: The search ran out of time, so no solution is shown.
  verdict-unreadable: This puzzle could not be read in full, so no solution is shown.
