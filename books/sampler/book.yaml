title: Knights and Doubles
author: The gridpress editors
trim: 6x9
sections:
  - title: Smullyanic Dynasty
    example: puzzles/smullyanic-5x5.yaml
    puzzles:
      - puzzles/smullyanic-*.yaml
  - title: Doppelganger Sudoku
    example: puzzles/doppelganger-4x4.yaml
    puzzles:
      - puzzles/doppelganger-*.yaml
