title: Knights and Doubles
subtitle: A sampler of sixteen kinds of logic puzzle
author: The gridpress editors
trim: 6x9
cover: {design: tiles, ground: "#0f5c66", accent: "#ffc145"}
blurb: |
  Sixteen kinds of logic puzzle, each with its rules, a solved example and a few grids to try. Nikoli's classics stand beside
  Adam R. Wood's Smullyanic Dynasty, whose clues may lie, and Kafkapharnaum's Doppelganger, a sudoku with a digit missing.
introduction: |
  This is a book for finding out what you like. It has sixteen kinds of puzzle: in some you shade cells or place stars,
  in some you draw lines, and in some you write digits. Each chapter gives the rules, a solved example and a few grids to
  try, so you may begin anywhere.

  The title comes from the two least familiar chapters, and in both the example is solved step by step. The *knights*
  belong to Smullyanic Dynasty, invented by Adam R. Wood (Zotmeister), where they live among knaves who lie. The
  *doubles* belong to Doppelganger, a sudoku rule by Kafkapharnaum, here mixed with other clues as in KenGlue's
  "Δ&nbsp;Polygon Doppelganger".

  Hitori, Heyawake, Kurodoko, Nurikabe, Shikaku, Slitherlink, Masyu, Yajilin and Hashi were first published by Nikoli,
  in Japan, who also gave sudoku its name. Sudoku itself is credited to Howard Garns, and Skyscrapers to Masanori
  Natsuhara. Minesweeper came to paper from the computer screen.

  Work in pencil, and mark what you have ruled out as carefully as what you have found: a dot for a cell that stays
  unshaded, a cross where the loop cannot go. In the worked examples, r2c3 means the cell in row 2 and column 3, counted
  from the top left.

  The stars are an estimate, and compare puzzles of one kind only. Every puzzle was made for gridpress, and has been
  proved to have exactly one solution. You will find it at the back.
pages:
  - text: "*For everyone who works in pencil*"
    style: dedication
  - title: Where to begin
    text: guide.md
    at: start
    side: next
sections:
  - title: Smullyanic Dynasty
    introduction: Find a 0, or a number too large to be true. Either way, you can believe the cells that share its sides.
    example: puzzles/smullyanic-5x5.yaml
    walkthrough: true
    per-page: 1
    puzzles:
      - {source: puzzles/smullyanic-7x7.yaml, difficulty: 1}
      - {source: puzzles/smullyanic-6x6.yaml, difficulty: 2}
      - {source: puzzles/smullyanic-8x8.yaml, difficulty: 2}
  - title: Hitori
    introduction: Leave each number alone in its row and column. A number between two that are alike is never shaded.
    example: puzzles/hitori-6x6.yaml
    per-page: 2
    generate:
      - {genre: hitori, size: 8, difficulty: 1, seed: 1011}
      - {genre: hitori, size: 8, difficulty: 3, seed: 1012}
  - title: Heyawake
    introduction: Begin with a room that is crowded for its number. Then watch for unshaded runs that grow too long.
    example: puzzles/heyawake-7x7.yaml
    per-page: 2
    generate:
      - {genre: heyawake, size: 8, difficulty: 1, seed: 1021}
      - {genre: heyawake, size: 8, difficulty: 3, seed: 1022}
  - title: Kurodoko
    introduction: Each number tells how far it can see. The largest and the smallest give way first.
    example: puzzles/kurodoko-7x7.yaml
    per-page: 2
    generate:
      - {genre: kurodoko, size: 8, difficulty: 1, seed: 1031}
      - {genre: kurodoko, size: 8, difficulty: 3, seed: 1032}
  - title: Nurikabe
    introduction: Numbers that stand close together need sea between them. So does any cell that no island can reach.
    example: puzzles/nurikabe-7x7.yaml
    per-page: 2
    generate:
      - {genre: nurikabe, size: 8, difficulty: 1, seed: 1041}
      - {genre: nurikabe, size: 8, difficulty: 3, seed: 1042}
  - title: Minesweeper
    introduction: On paper nothing explodes, and you never need luck. Compare numbers that share some of their neighbours.
    example: puzzles/minesweeper-7x7.yaml
    per-page: 2
    generate:
      - {genre: minesweeper, size: 8, difficulty: 1, seed: 1051}
      - {genre: minesweeper, size: 8, difficulty: 3, seed: 1052}
  - title: Star Battle
    introduction: Start with the smallest regions. A region that lies within one row takes that row’s star.
    per-page: 2
    generate:
      - {genre: star-battle, size: 7, difficulty: 1, seed: 1091}
      - {genre: star-battle, size: 7, difficulty: 3, seed: 1092}
  - title: Nonogram
    introduction: Slide a long run to each end of its line. The cells that it covers both times are shaded.
    per-page: 2
    generate:
      - {genre: nonogram, size: 10, difficulty: 1, seed: 1101}
      - {genre: nonogram, size: 10, difficulty: 3, seed: 1102}
  - title: Shikaku
    introduction: A prime number makes a strip one cell wide. Look, too, for a cell that only one number can reach.
    per-page: 2
    generate:
      - {genre: shikaku, size: 8, difficulty: 1, seed: 1111}
      - {genre: shikaku, size: 8, difficulty: 3, seed: 1112}
  - title: Slitherlink
    introduction: Cross off the sides that the loop cannot use. A 0 beside a 3 is the best of beginnings.
    example: puzzles/slitherlink-6x6.yaml
    per-page: 2
    generate:
      - {genre: slitherlink, size: 8, difficulty: 1, seed: 1061}
      - {genre: slitherlink, size: 8, difficulty: 3, seed: 1062}
  - title: Masyu
    introduction: Pearls near the border have the least choice. Start there, and do not close the loop too soon.
    example: puzzles/masyu-7x7.yaml
    per-page: 2
    generate:
      - {genre: masyu, size: 8, difficulty: 1, seed: 1071}
      - {genre: masyu, size: 8, difficulty: 3, seed: 1072}
  - title: Yajilin
    introduction: The cells beside a shaded cell are never shaded, so the loop must visit them, unless they hold clues.
    per-page: 2
    generate:
      - {genre: yajilin, size: 8, difficulty: 1, seed: 1121}
      - {genre: yajilin, size: 8, difficulty: 3, seed: 1122}
  - title: Hashi
    introduction: Begin with a large number that has few neighbours. A 4 in a corner takes two double bridges.
    per-page: 2
    generate:
      - {genre: hashi, size: 8, difficulty: 1, seed: 1131}
      - {genre: hashi, size: 8, difficulty: 3, seed: 1132}
  - title: Kakuro
    introduction: Some sums can be made in only one way. In two cells, 3 is 1 and 2, and 17 is 8 and 9.
    per-page: 2
    generate:
      - {genre: kakuro, size: 6, difficulty: 1, seed: 1141}
      - {genre: kakuro, size: 6, difficulty: 3, seed: 1142}
  - title: Skyscrapers
    introduction: Think of the grid as a town, seen from the streets around it. Place the tallest buildings first.
    example: skyscrapers-example.yaml
    per-page: 2
    generate:
      - {genre: skyscrapers, size: 6, difficulty: 2, seed: 1081}
      - {genre: skyscrapers, size: 6, difficulty: 3, seed: 1082}
  - title: Sudoku
    introduction: Sudoku takes well to new rules. After a plain one come two that add cages and thermometers.
    example: sudoku-example.yaml
    cell: 17
    puzzles:
      - {source: plain-sudoku.yaml, title: Plain Sailing}
      - {source: puzzles/sudoku-killer-6x6.yaml, difficulty: 2}
      - {source: puzzles/sudoku-thermo-6x6.yaml, difficulty: 5}
  - title: Doppelganger Sudoku
    example: puzzles/doppelganger-4x4.yaml
    walkthrough: true
    puzzles:
      - {source: puzzles/doppelganger-6x6.yaml, difficulty: 5}
      - {source: puzzles/doppelganger-9x9.yaml, difficulty: 5}
