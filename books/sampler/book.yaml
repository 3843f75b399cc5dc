title: Knights and Doubles
author: The gridpress editors
trim: 6x9
sections:
  - title: Smullyanic Dynasty
    example: puzzles/smullyanic-5x5.yaml
    walkthrough: true
    puzzles:
      - puzzles/smullyanic-*.yaml
  - title: Doppelganger Sudoku
    example: puzzles/doppelganger-4x4.yaml
    walkthrough: true
    puzzles:
      - puzzles/doppelganger-6x6.yaml
      - {source: puzzles/doppelganger-9x9.yaml, difficulty: 5}
  - title: Hitori
    puzzles:
      - puzzles/hitori-*.yaml
  - title: Heyawake
    puzzles:
      - puzzles/heyawake-*.yaml
  - title: Kurodoko
    puzzles:
      - puzzles/kurodoko-*.yaml
  - title: Nurikabe
    puzzles:
      - puzzles/nurikabe-*.yaml
  - title: Minesweeper
    puzzles:
      - puzzles/minesweeper-*.yaml
  - title: Slitherlink
    puzzles:
      - puzzles/slitherlink-*.yaml
  - title: Masyu
    puzzles:
      - puzzles/masyu-*.yaml
  - title: Skyscrapers
    puzzles:
      - puzzles/skyscrapers-*.yaml
  - title: Sudoku
    puzzles:
      - puzzles/sudoku-*.yaml
