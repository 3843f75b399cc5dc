title: The Corner Kiosk
subtitle: Seventeen kinds of number and picture puzzle
author: The gridpress editors
template: house.yaml
trim: 7x10
printer: ingramspark
paper: cream
spine: 0.214 # estimated for 88 pages; take the true figure from IngramSpark's calculator, and run draw_cover.py
cover:
  design: band # over art, this only chooses the lettering
  wrap: cover.png
  accent: "#e2402f"
blurb: |
  The whole puzzle rack in one book.

  Sudoku and its cousins, sums and signs, fleets to find, tents to pitch and pictures to uncover. Each of the seventeen
  chapters opens with the rules, a tip and a solved example, and then climbs from gentle to hard.

  Every puzzle has exactly one solution, and you will find them all at the back.
introduction: |
  Here is the puzzle rack of a good kiosk, bound as one book. In the first nine chapters you write digits. In the rest you
  hide ships, pitch tents, light rooms, uncover pictures and build bridges. No chapter depends on another, so begin
  wherever you like.

  Each chapter opens with its rules, a tip for the first move, and a solved example. Its puzzles then grow harder. The
  stars are an estimate, and compare puzzles of one kind only.

  Work in pencil, and note what you have ruled out as carefully as what you have found. A dot in a cell that must stay
  empty is often what shows the next move. If you are stuck, turn to another chapter and come back.

  Every puzzle was made by computer for this book, and has been proved to have exactly one solution. Each tells you the page
  where that is printed.
sections:
  - title: Sudoku
    introduction: >
      Choose a digit that is printed often, and follow it through all nine boxes.
    per-page: 2
    generate:
      - {genre: sudoku, size: 9, count: 2, difficulty: 1, seed: 8001}
      - {genre: sudoku, size: 9, count: 2, difficulty: 2, seed: 8002}
      - {genre: sudoku, size: 9, difficulty: 3, seed: 8003}
      - {genre: sudoku, size: 9, difficulty: 4, seed: 8004}
  - title: Jigsaw Sudoku
    example: jigsaw-example.yaml
    introduction: >
      The boxes have lost their corners, but each still holds every digit once. Look where a region leans out of its
      rows.
    per-page: 2
    generate:
      - {genre: sudoku, layout: jigsaw, count: 2, difficulty: 1, seed: 8011}
      - {genre: sudoku, layout: jigsaw, count: 2, difficulty: 2, seed: 8012}
      - {genre: sudoku, layout: jigsaw, difficulty: 3, seed: 8013}
      - {genre: sudoku, layout: jigsaw, difficulty: 4, seed: 8014}
  - title: Samurai
    introduction: >
      Five sudoku share their corner boxes. When one grid dries up, see what it has left in a shared box for the
      next.
    per-page: 1
    generate:
      - {genre: sudoku, layout: samurai, difficulty: 1, seed: 8021}
      - {genre: sudoku, layout: samurai, difficulty: 2, seed: 8022}
      - {genre: sudoku, layout: samurai, difficulty: 3, seed: 8023}
  - title: Calcudoku
    introduction: >
      Begin with a cage that can be made in only one way. In two cells, 3+ is 1 and 2, and 5× is 1 and 5.
    per-page: 2
    generate:
      - {genre: calcudoku, size: 6, count: 2, difficulty: 1, seed: 8031}
      - {genre: calcudoku, size: 6, count: 2, difficulty: 2, seed: 8032}
      - {genre: calcudoku, size: 6, difficulty: 3, seed: 8033}
      - {genre: calcudoku, size: 6, difficulty: 4, seed: 8034}
  - title: Futoshiki
    introduction: >
      A 1 never stands at the wide end of a sign, nor the highest digit at its point.
    per-page: 2
    generate:
      - {genre: futoshiki, size: 6, count: 2, difficulty: 1, seed: 8041}
      - {genre: futoshiki, size: 6, count: 2, difficulty: 2, seed: 8042}
      - {genre: futoshiki, size: 6, count: 2, difficulty: 3, seed: 8043}
      - {genre: futoshiki, size: 6, difficulty: 4, seed: 8044}
  - title: Suguru
    introduction: >
      A cell that touches every place left for a digit in some room cannot hold that digit.
    per-page: 2
    generate:
      - {genre: suguru, size: 7, count: 2, difficulty: 1, seed: 8051}
      - {genre: suguru, size: 7, count: 2, difficulty: 2, seed: 8052}
      - {genre: suguru, size: 8, count: 2, difficulty: 3, seed: 8053}
      - {genre: suguru, size: 8, difficulty: 4, seed: 8054}
  - title: Kakuro
    introduction: >
      Some sums can be made in only one way. In two cells, 3 is 1 and 2, and 17 is 8 and 9.
    per-page: 2
    generate:
      - {genre: kakuro, size: 7, count: 2, difficulty: 1, seed: 8061}
      - {genre: kakuro, size: 7, count: 2, difficulty: 2, seed: 8062}
      - {genre: kakuro, size: 8, difficulty: 3, seed: 8063}
      - {genre: kakuro, size: 8, difficulty: 4, seed: 8064}
  - title: Hidoku
    introduction: >
      Find two printed numbers that are nearly in sequence and far apart. The way between them has little room to
      wander.
    per-page: 2
    generate:
      - {genre: hidoku, size: 7, count: 2, difficulty: 1, seed: 8071}
      - {genre: hidoku, size: 7, count: 2, difficulty: 2, seed: 8072}
      - {genre: hidoku, size: 7, count: 2, difficulty: 3, seed: 8073}
      - {genre: hidoku, size: 7, difficulty: 4, seed: 8074}
  - title: Binairo
    introduction: >
      Two alike side by side have the other digit at both ends. Two alike with a gap have the other digit between
      them.
    per-page: 2
    generate:
      - {genre: binairo, size: 8, count: 2, difficulty: 1, seed: 8081}
      - {genre: binairo, size: 8, count: 2, difficulty: 2, seed: 8082}
      - {genre: binairo, size: 10, difficulty: 3, seed: 8083}
      - {genre: binairo, size: 10, difficulty: 4, seed: 8084}
  - title: Battleships
    introduction: >
      Fill the rows and columns marked 0 with water, and put water round every piece of a ship. Then ask where the
      longest ship fits.
    per-page: 2
    generate:
      - {genre: battleships, size: 8, count: 2, difficulty: 1, seed: 8091}
      - {genre: battleships, size: 8, count: 2, difficulty: 2, seed: 8092}
      - {genre: battleships, size: 8, difficulty: 3, seed: 8093}
      - {genre: battleships, size: 8, difficulty: 4, seed: 8094}
  - title: Tents
    introduction: >
      Cross out each cell that has no tree beside it. A tent clears all the cells round it.
    per-page: 2
    generate:
      - {genre: tents, size: 8, count: 2, difficulty: 1, seed: 8101}
      - {genre: tents, size: 8, count: 2, difficulty: 2, seed: 8102}
      - {genre: tents, size: 10, difficulty: 3, seed: 8103}
      - {genre: tents, size: 10, difficulty: 4, seed: 8104}
  - title: Akari
    introduction: >
      Start with a number that needs every free cell beside it. Later, find a dark cell that only one place can
      light.
    per-page: 2
    generate:
      - {genre: akari, size: 10, count: 2, difficulty: 1, seed: 8111}
      - {genre: akari, size: 10, count: 2, difficulty: 2, seed: 8112}
      - {genre: akari, size: 10, difficulty: 3, seed: 8113}
      - {genre: akari, size: 10, difficulty: 4, seed: 8114}
  - title: Nonogram
    introduction: >
      Slide a long run to each end of its line. The cells that it covers both times are shaded.
    per-page: 1
    generate:
      - {genre: nonogram, size: 15, difficulty: 1, seed: 8121}
      - {genre: nonogram, size: 15, difficulty: 2, seed: 8122}
      - {genre: nonogram, size: 15, difficulty: 3, seed: 8123}
  - title: Mosaic
    introduction: >
      A 0 clears its whole block, and a 9 fills it. So does a 6 on the edge, or a 4 in a corner.
    per-page: 1
    generate:
      - {genre: mosaic, size: 15, difficulty: 1, seed: 8131}
      - {genre: mosaic, size: 15, difficulty: 2, seed: 8132}
      - {genre: mosaic, size: 15, difficulty: 3, seed: 8133}
  - title: Hashi
    introduction: >
      Begin with a large number that has few neighbours. A 4 in a corner takes two double bridges.
    per-page: 2
    generate:
      - {genre: hashi, size: 9, count: 2, difficulty: 1, seed: 8141}
      - {genre: hashi, size: 9, count: 2, difficulty: 2, seed: 8142}
      - {genre: hashi, size: 10, difficulty: 3, seed: 8143}
      - {genre: hashi, size: 10, difficulty: 4, seed: 8144}
  - title: Galaxies
    introduction: >
      A wall on one side of a dot has a twin on the other side. The edge of the grid counts as a wall.
    per-page: 2
    generate:
      - {genre: galaxies, size: 8, count: 2, difficulty: 1, seed: 8151}
      - {genre: galaxies, size: 8, count: 2, difficulty: 2, seed: 8152}
      - {genre: galaxies, size: 10, count: 2, difficulty: 3, seed: 8153}
      - {genre: galaxies, size: 10, difficulty: 4, seed: 8154}
  - title: Dominosa
    introduction: >
      Look for a pair of numbers that lie side by side in only one place. Tick each domino off as you find it.
    per-page: 2
    generate:
      - {genre: dominosa, size: 6x7, count: 2, difficulty: 1, seed: 8161}
      - {genre: dominosa, size: 6x7, count: 2, difficulty: 2, seed: 8162}
      - {genre: dominosa, size: 7x8, difficulty: 3, seed: 8163}
      - {genre: dominosa, size: 7x8, difficulty: 4, seed: 8164}
