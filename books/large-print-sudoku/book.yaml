title: Sudoku at Ease
subtitle: Forty large-print puzzles, from gentle to hard
author: The gridpress editors
template: house.yaml
solution-cell: 8.5
printer: kdp
cover: {design: band, accent: "#ffd23f", badge: Large print}
blurb: |
  Forty sudoku with room to think.

  Each has a page to itself, with big black digits and wide squares for your pencil. The solutions are in large print
  too.

  Begin gently, and work up through four levels. Every puzzle has exactly one solution, and none needs a guess.
introduction: |
  Here are forty sudoku, one to a page, with squares wide enough for notes. You need a pencil and an eraser. You need no
  arithmetic: the digits are only nine different marks.

  The book has four parts, each a little harder than the last. A part opens with the rules, a tip that will help with its
  puzzles, and a solved example. The stars above a puzzle are an estimate of how hard it is.

  Every puzzle has exactly one solution, which you can reach without a guess. If you are stuck, choose a digit and
  follow it through all nine boxes. If you are still stuck, put the book down. The next step is often plain after a cup
  of tea.

  The solutions are at the back, and each puzzle tells you the page.

  Sudoku first appeared in 1979 as Number Place, and is credited to Howard Garns. The Japanese publisher Nikoli gave it
  the name that we know, and the habit of setting the digits in a symmetrical pattern. The puzzles here were made by
  computer for this book.
sections:
  - title: Gentle
    introduction: >
      Choose a digit that is printed often. In a box that lacks it, rule out each row and column that already has it.
      If one cell is left, the digit goes there.
    example: examples/gentle.yaml
    generate: {genre: sudoku, size: 9, count: 11, difficulty: 1, seed: 4101}
  - title: Steady
    introduction: >
      When the boxes give nothing, try the fullest rows and columns. Or choose one cell, and count off the digits that
      it can see. Only one may be left.
    example: examples/steady.yaml
    generate: {genre: sudoku, size: 9, count: 11, difficulty: 2, seed: 4102}
  - title: Testing
    introduction: >
      Make small notes. If all of a digit's places in a box lie in one row, it cannot go anywhere else in that row. The
      same holds for a column.
    example: examples/testing.yaml
    generate: {genre: sudoku, size: 9, count: 9, difficulty: 3, seed: 4103}
  - title: Hard
    introduction: >
      Look for pairs. If two cells of a row, column or box can hold only the same two digits, no other cell there can
      hold either. Three cells can share three digits in the same way.
    example: examples/hard.yaml
    generate: {genre: sudoku, size: 9, count: 9, difficulty: 4, seed: 4104}
