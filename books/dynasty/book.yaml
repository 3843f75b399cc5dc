title: Dynasty
subtitle: Sixty shading puzzles of knights, knaves, rooms and lines of sight
author: The gridpress editors
template: house.yaml
printer: kdp
trim: 6x9
cell: 10.5
solutions-per-page: 6
cover: {design: tiles, accent: "#f0b84a"}
blurb: |
  Shaded cells never share a side. The unshaded cells all stay joined.

  From those two rules come four very different puzzles: **Hitori**, **Kurodoko** and **Heyawake**, made famous by
  Nikoli, and Adam R. Wood's **Smullyanic Dynasty**, in which the clues themselves may lie.

  Each chapter solves an example step by step, then climbs from easy to hard. All sixty puzzles have exactly one
  solution.
introduction: introduction.md
sections:
  - title: Hitori
    introduction: >
      The name is Japanese for "alone", and each number wants to be alone in its row and column. Start where a number
      stands between two that are alike: one of those must be shaded, so the one between them is not.
    example: examples/hitori.yaml
    walkthrough: true
    genre: hitori
    generate:
      - {size: 7, count: 2, difficulty: 1, seed: 6011}
      - {size: 7, count: 2, difficulty: 2, seed: 6012}
      - {size: 12x10, count: 2, difficulty: 2, seed: 6016}
      - {size: 12x10, count: 3, difficulty: 3, seed: 6013}
      - {size: 12x10, count: 2, difficulty: 4, seed: 6014}
      - {size: 12x10, count: 1, difficulty: 5, seed: 6015}
  - title: Kurodoko
    introduction: >
      The name asks "where are the black cells?" Start with the largest numbers, which need nearly all that they can
      see, and the smallest, which must be shut in at once.
    example: examples/kurodoko.yaml
    walkthrough: true
    genre: kurodoko
    generate:
      - {size: 7, count: 2, difficulty: 1, seed: 6021}
      - {size: 7, count: 2, difficulty: 2, seed: 6022}
      - {size: 12x10, count: 2, difficulty: 2, seed: 6026}
      - {size: 12x10, count: 3, difficulty: 3, seed: 6023}
      - {size: 12x10, count: 2, difficulty: 4, seed: 6024}
      - {size: 12x10, count: 1, difficulty: 5, seed: 6025}
  - title: Heyawake
    introduction: >
      The name means "divided rooms". Start with a room that is crowded for its number, above all in a corner. When the
      numbers run out, look for an unshaded run that is about to cross a second wall.
    example: examples/heyawake.yaml
    walkthrough: true
    genre: heyawake
    generate:
      - {size: 7, count: 2, difficulty: 1, seed: 6031}
      - {size: 7, count: 2, difficulty: 2, seed: 6032}
      - {size: 12x10, count: 2, difficulty: 2, seed: 6036}
      - {size: 12x10, count: 3, difficulty: 3, seed: 6033}
      - {size: 12x10, count: 2, difficulty: 4, seed: 6034}
      - {size: 12x10, count: 1, difficulty: 5, seed: 6035}
  - title: Smullyanic Dynasty
    introduction: >
      Now the clues may lie, and every cell has something to say. Start with a 0: true or false, it makes knights of the cells that
      share its sides, and you can believe them. Then look for numbers too large to be true.
    example: examples/smullyanic-full.yaml
    walkthrough: true
    genre: smullyanic-dynasty
    generate:
      - {size: 7, count: 4, difficulty: 1, seed: 6041, every-clue: true}
      - {size: 12x10, count: 3, difficulty: 1, seed: 6042, every-clue: true}
      - {size: 12x10, count: 5, difficulty: 2, seed: 6046, every-clue: true}
  - title: The Silent Court
    introduction: >
      Smullyanic Dynasty again, but many of the courtiers say nothing. A silent cell is still a knight or a knave, and
      its neighbours count it like any other.
    example: examples/smullyanic-sparse.yaml
    walkthrough: true
    genre: smullyanic-dynasty
    generate:
      - {size: 7, count: 2, difficulty: 1, seed: 6051}
      - {size: 7, count: 2, difficulty: 2, seed: 6052}
      - {size: 12x10, count: 2, difficulty: 2, seed: 6056}
      - {size: 12x10, count: 3, difficulty: 3, seed: 6053}
      - {size: 12x10, count: 2, difficulty: 4, seed: 6054}
      - {size: 12x10, count: 1, difficulty: 5, seed: 6055}
