title: Every Key
subtitle: A book that uses them all
author: Ada Editor
publisher: Small Press
year: 2024
edition: Second edition
isbn: 978-0-306-40615-7
copyright: Free to copy.
introduction: preface.md
blurb: A blurb for the *back* cover.
template: classic
trim: 8x10
printer: kdp
paper: cream
spine: 0.25
qr: true
hints: 1
stars: true
grading-seconds: 30
per-page: 4
solutions-per-page: 6
cell: auto
solution-cell: 6
words:
  contents: Inhalt
  by: von {author}
rule-text:
  sudoku.goal: Ziffern von {first} bis {last}.
sections:
  - title: Shading
    introduction: Shade with care.
    example: {source: puzzles/smullyanic.yaml, walkthrough: Our own way in.}
    walkthrough: true
    sort: difficulty
    per-page: 2
    solutions-per-page: auto
    cell: 10
    solution-cell: auto
    puzzles:
      - {source: puzzles/hitori.yaml, title: Listed First, difficulty: very hard, points: 5}
      - {source: puzzles/mine*.yaml, author: Bo Guest, difficulty: ★}
      - {source: puzzles/links.txt, title: From a Link, difficulty: 5/10, url: 'https://example.com/k'}
  - title: Drawn
    example: none
    genre: sudoku
    rules: [doppelganger]
    read-as: {outside: [skyscrapers, numbered-rooms], lines: triangular-product}
    puzzles: puzzles/drawing.txt
  - example: none
    sort: listed
    puzzles:
      - {source: puzzles/fog.yaml, trust: true}
      - {genre: sudoku, title: Written in Place, grid: "1...\n..12\n2.4.\n.3.1"}
