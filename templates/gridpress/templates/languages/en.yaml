# Every text in English, as scripts/sentences lists it. Copy it to begin a language.
words:
  all-first-published: '{genres} were first published by {publisher}.'
  all-proved: Every puzzle in this book is proved to have exactly one solution.
  and: and
  another-answer: Another possible answer
  answer-sheet: Answers
  authors: Puzzles by author
  box: box
  boxes: boxes
  by: by {author}
  caption-mines: Mines
  caption-stars: Stars
  caution: Caution
  changed-rules: In this puzzle
  clue-above: the {clue} above column {number}
  clue-below: the {clue} below column {number}
  clue-for-all: Each is a clue for {rules} at once.
  clue-left: the {clue} left of row {number}
  clue-right: the {clue} right of row {number}
  code: Solution code
  code-arrows: An arrow marks each row or column of the code.
  column: column {number}
  contents: Contents
  copyright: Copyright © {year} {holder}. All rights reserved.
  credits: Credits
  date: Date
  difficulty: 'Difficulty: {difficulty}'
  digit-range: Digits {first} to {last}.
  example: Example
  example-rules: In the example
  examples-by: Examples by {authors}.
  first-published: '{genre} was first published by {publisher}.'
  goal-letters: Write one of the letters {letters:or} in every cell.
  grids-at: ' Their top left cells are {cells}.'
  hint-marks: Each diagram shows the grid after its steps, and marks the clues and cells that they use.
  hint-page: Hint on page {page}
  hints: Hints
  how-to-play: How to play
  incomplete: Part of this puzzle was not understood, so rules may be missing.
  instruction-booklet: Instruction booklet
  introduction: Introduction
  isbn: ISBN {isbn}
  key: Key
  key-sheet: Key sheet
  key.arrow: arrow
  key.black: black
  key.blue: blue
  key.brown: brown
  key.cage: cage
  key.cell: cell
  key.circle: circle
  key.dark: dark {colour}
  key.diamond: diamond
  key.dot: dot
  key.entry: '{colour} {mark}'
  key.entry-at: '{entry} ({places:, })'
  key.green: green
  key.grey: grey
  key.light: light {colour}
  key.line: line
  key.numbered: '{colour} (shade {number})'
  key.orange: orange
  key.pink: pink
  key.purple: purple
  key.red: red
  key.shape: shape
  key.square: square
  key.text: text
  key.thermometer: thermometer
  key.turquoise: turquoise
  key.wall: wall
  key.white: white
  key.yellow: yellow
  lifted-rules: Not in force
  mixed-puzzles: Mixed puzzles
  most-proved: Every puzzle whose solution is printed here is proved to have no other.
  name: Name
  not-proved: Not proved
  notes: Notes
  one-answer: One possible answer
  one-point: 1 point
  or: or
  origins: Where the puzzles come from
  other-rules: Also in force
  others-proved: Every solution printed here is proved to be the only one, unless it is marked as its setter’s.
  outside-clues: Outside clues
  points: '{points} points'
  points-heading: Points
  proved: Proved to have exactly one solution.
  proved-without: Proved to have exactly one solution, without what the setter adds.
  published: Published by {publisher}
  puzzle: Puzzle
  puzzle-booklet: Puzzle booklet
  puzzle-page: Puzzle on page {page}
  puzzles: Puzzles
  quotes: “”‘’
  region: region
  regions: regions
  row: row {number}
  rules: Rules
  rules-for: For puzzle {numbers}
  setter-adds: The setter adds
  setters-solution: The setter’s solution; not proved
  sheet: Sheet {number}
  solution: Solution
  solution-page: Solution on page {page}
  solutions: Solutions
  some-add: Some puzzles add one of these rules, and name it above the grid.
  stars-1: Very easy
  stars-2: Easy
  stars-3: Medium
  stars-4: Hard
  stars-5: Very hard
  total: Total
  unless-dot: ', unless a dot joins them'
  unrated: More puzzles
  verdict-mismatch: This puzzle has one solution, but not the one that was stored with it.
  verdict-multiple: This puzzle has more than one solution. Rings mark where these two differ.
  verdict-none: This puzzle has no solution.
  verdict-timeout: The search ran out of time, so no solution is shown.
  verdict-unreadable: This puzzle could not be read in full, so no solution is shown.
  verdict-unverified: This puzzle is unverified, so no solution is shown.
  walk-abridged: The whole solve takes {count} steps; those that repeat an idea are told in short, or only drawn.
  walk-boxes: Boxes are numbered in reading order.
  walk-bridges: A dashed line is a bridge that may yet be doubled, and a cross marks where none can go. New marks are black, and earlier ones grey.
  walk-cells: r2c3 is the cell in row 2, column 3.
  walk-clues: Each diagram shows the grid after its steps; the clues that they use are ringed or have a heavier border.
  walk-division: A short stroke ties two cells of one {region}. Any {region} finished earlier is shaded.
  walk-division-steps: A small number is the last step that draws a line there.
  walk-division-ties: A short stroke ties two cells of one {region}.
  walk-empty-dots: A large dot marks an empty cell, and a small one a cell that may be empty.
  walk-lacking: Brackets hold the digits that a row, column or box may still lack.
  walk-lines: A cross marks where no line can go. New marks are black, and earlier ones grey.
  walk-lit: Grey cells are lit.
  walk-loop: A cross marks where the loop cannot go. New marks are black, and earlier ones grey.
  walk-middles: The small number in a cell’s middle is the step that decides it.
  walk-modifiers: '{sign} marks {one}, and a dot in that corner a cell known not to be one.'
  walk-no-pencil: The cells are too small to show pencil marks.
  walk-numbers: The number in a cell’s top right corner is the step that decides it.
  walk-paths: A cross marks where no path can go. New marks are black, and earlier ones grey.
  walk-pencil: Small digits are those that a cell may still hold; the steps rule out the ones struck through.
  walk-routine: Easy steps follow ({ideas}).
  walk-shading: A dot marks a cell known to be {off}.
  walk-slants: New diagonals are black, and earlier ones grey.
  walk-way-in: These steps show the way in. Go on from the last diagram by yourself.
  walk-wedges: A wedge marks each cell that they decide.
  walk-without: These steps make no use of what the setter adds, which may give a shorter way.
  walkthrough: How to solve it
  which-clue: Which clue is which
rule-text:
  akari.bulbs-out-of-sight: No bulb shines on another.
  akari.code: Give the place of each bulb, counted from the left or the top.
  akari.counts-beside: A number counts the bulbs that share a side with its cell.
  akari.credit: Akari first appeared in Puzzle Communication Nikoli, volume 95.
  akari.every-cell-lit: A bulb lights its own cell, and its row and column as far as a black cell. Every white cell must be lit.
  akari.goal: Place light bulbs in some of the white cells.
  akari.title: Akari
  aqre.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  aqre.credit: Aqre was invented by Eric Fox.
  aqre.goal: Heavy walls divide the grid into rooms. Shade some of the cells.
  aqre.no-four-in-line: No four cells that follow each other in a row or column are all shaded, or all unshaded, even across walls.
  aqre.room-counts: A number counts the shaded cells in its room. Its own cell may be shaded.
  aqre.shaded-connected: The shaded cells form one area, joined side to side.
  aqre.title: Aqre
  balance-loop.arms-at-circles: 'It passes through every circle, and may turn there. From a circle, two straight arms run to the next turns: equally long at a white circle, and unequal at a black one.'
  balance-loop.arms-at-circles.more: A number is the sum of the two arms' lengths, in steps from one cell to the next.
  balance-loop.code: Give the length of each stretch of the loop that runs along it, from centre to centre, in order, or 0 if there is none.
  balance-loop.credit: Balance Loop was invented by Prasanna Seshadri.
  balance-loop.goal: Draw one closed loop through the centres of some cells, going across or down.
  balance-loop.single-loop: The loop never branches, and never crosses or meets itself.
  balance-loop.title: Balance Loop
  battleships.code: Give the place of each ship cell, counted from the left or the top, or 0 if there is none.
  battleships.counts-in-lines: A number outside the grid counts the ship cells in its row or column.
  battleships.counts-in-lines.more: A row or column without a number may hold any number of them.
  battleships.goal: Find the fleet that is hidden in the grid.
  battleships.parts-as-shown: 'Some cells may show water, as waves, or a part of a ship: a rounded end, a square middle, or a circle for a ship of one cell.'
  battleships.parts-as-shown.more: A diamond is any part of a ship.
  battleships.ships-apart: Ships never touch, not even at a corner.
  battleships.title: Battleships
  battleships.whole-fleet: Use each ship shown under the grid once, lying across or down.
  binairo.balanced: Every row and every column has as many 0s as 1s.
  binairo.balanced.more: Two rows, or two columns, may be the same.
  binairo.code: Give the digits in order, left to right or downward.
  binairo.goal: Write a 0 or a 1 in every empty cell.
  binairo.no-triples: Three equal digits never stand next to each other in a row or column.
  binairo.title: Binairo
  calcudoku.code: Give the digits in order, left to right or downward.
  calcudoku.goal: Write a digit from {first} to {last} in every cell.
  calcudoku.rows-and-columns: No digit repeats in a row or column.
  calcudoku.targets: The digits in each outlined cage make the number in its corner, by the operation shown. A digit may repeat in a cage.
  calcudoku.targets.from-larger: To subtract or divide, start from the larger digit.
  calcudoku.targets.from-largest: To subtract or divide, start from the cage's largest digit, and take away or divide by all the others.
  calcudoku.targets.no-operation: Where a larger cage shows no operation, it may be any of the four.
  calcudoku.targets.one-cell: A cage of one cell simply holds its number.
  calcudoku.title: Calcudoku
  canal-view.clues-unshaded: A cell with a number is never shaded.
  canal-view.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  canal-view.counts-in-sight: A number counts the shaded cells that it sees along its row and column. Unshaded cells block the view.
  canal-view.credit: Canal View was invented by Prasanna Seshadri.
  canal-view.goal: Shade some of the cells to make a canal.
  canal-view.no-pools: No block of two by two cells is all shaded.
  canal-view.shaded-connected: The shaded cells form one canal, joined side to side.
  canal-view.title: Canal View
  castle-wall.code: Give the length of each stretch of the loop that runs along it, from centre to centre, in order, or 0 if there is none.
  castle-wall.colours-tell-sides: The loop never enters a clue's cell. White clues lie inside it, and black clues outside.
  castle-wall.colours-tell-sides.more: A grey clue may lie on either side.
  castle-wall.counts-steps: A number counts the loop's steps, from one cell to the next, that run along its row or column in the direction of its arrow, past any other clues, as far as the edge.
  castle-wall.credit: Castle Wall was invented by Palmer Mebane.
  castle-wall.goal: Draw one closed loop through the centres of some cells, going across or down.
  castle-wall.single-loop: The loop never branches, and never crosses or meets itself.
  castle-wall.title: Castle Wall
  cave.clues-unshaded: A cell with a number is never shaded.
  cave.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  cave.counts-in-sight: A number counts the cells that it sees along its row and column, its own included. Shaded cells block the view.
  cave.credit: Cave was first published by Nikoli, as Bag.
  cave.goal: Shade some of the cells to leave a cave.
  cave.shaded-reach-edge: Every shaded cell is joined to the edge of the grid by shaded cells, side to side.
  cave.title: Cave
  cave.unshaded-connected: The unshaded cells form one cave, joined side to side.
  country-road.code: Give the length of each stretch of the loop that runs along it, from centre to centre, in order, or 0 if there is none.
  country-road.counts-visits: A number counts the cells of its room that the loop visits.
  country-road.credit: Country Road was first published by Nikoli.
  country-road.each-room-once: The loop passes through every room, and never comes back to one that it has left.
  country-road.each-room-once.more: It never crosses a wall that has the same room on both sides.
  country-road.goal: Heavy walls divide the grid into rooms. Draw one closed loop through the centres of some cells, going across or down.
  country-road.single-loop: The loop never branches, and never crosses or meets itself.
  country-road.title: Country Road
  country-road.visits-beside-walls: Of two cells with a wall between them, the loop visits at least one.
  creek.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  creek.counts-at-points: A number counts the shaded cells that meet at its point.
  creek.credit: Creek was first published by Nikoli.
  creek.goal: Shade some of the cells.
  creek.title: Creek
  creek.unshaded-connected: The unshaded cells form one area, joined side to side.
  dominosa.code: Give the number of its cells in each domino that it crosses, in order.
  dominosa.credit: Dominosa is widely credited to O. S. Adler.
  dominosa.each-domino-once: Use each domino listed under the grid exactly once. It may lie any way round.
  dominosa.goal: Cut the grid along its lines into dominoes, each of two cells.
  dominosa.title: Dominosa
  double-choco.code: Give the number of its cells in each block that it crosses, in order.
  double-choco.credit: Double Choco first appeared in Puzzle Communication Nikoli, volume 163.
  double-choco.goal: Divide the grid along its lines into blocks.
  double-choco.title: Double Choco
  double-choco.twin-blocks: Each block is one white part and one grey part of the same size and shape, though one may be turned or mirrored. A number tells how many cells its own part has. A block may hold one number, several, or none.
  double-choco.twin-blocks.more: A question mark stands for any number.
  easy-as-abc.code: Give the letters in order, left to right or downward, skipping empty cells.
  easy-as-abc.first-letters: A letter outside the grid is the first one met in its row or column from that side, passing over any empty cells.
  easy-as-abc.goal: Write letters in the grid, at most one to a cell.
  easy-as-abc.rows-and-columns: Every row and every column holds each of the letters A to {last} exactly once.
  easy-as-abc.title: Easy as ABC
  fillomino.code: Give the numbers in order, left to right or downward.
  fillomino.credit: Fillomino was first published by Nikoli.
  fillomino.equal-sizes-apart: Two regions of the same size never share a side.
  fillomino.equal-sizes-apart.more: A given border must part two regions.
  fillomino.goal: Divide the grid along its lines into regions, and write each region’s size in its cells.
  fillomino.number-is-size: A number tells how many cells its region has. A region may hold one number, several, or none.
  fillomino.number-is-size.more: A question mark stands for any number.
  fillomino.title: Fillomino
  futoshiki.code: Give the digits in order, left to right or downward.
  futoshiki.goal: Write a digit from {first} to {last} in every cell.
  futoshiki.rows-and-columns: No digit repeats in a row or column.
  futoshiki.signs: A sign between two cells points to the smaller digit.
  futoshiki.title: Futoshiki
  galaxies.code: Give the number of its cells in each galaxy that it crosses, in order.
  galaxies.credit: Galaxies was first published by Nikoli, as Tentai Show.
  galaxies.goal: Divide the grid along its lines into regions, called galaxies.
  galaxies.symmetric-about-dots: Each galaxy holds exactly one dot, and looks the same after a half turn about that dot.
  galaxies.symmetric-about-dots.more: When you have finished, shade the galaxies of the black dots.
  galaxies.title: Galaxies
  hashi.bridges-never-cross: A bridge never crosses another bridge, or passes over an island.
  hashi.code: Give the number of bridges from each of its islands to the next, in order, with 0 where there is none.
  hashi.counts-bridges: A number counts the bridges that end at its island.
  hashi.counts-bridges.more: An island with a ? may have any number.
  hashi.credit: Hashiwokakero was first published by Nikoli.
  hashi.goal: Join the islands with straight bridges, across or down, at most two between a pair.
  hashi.islands-joined: The bridges join all the islands into one network.
  hashi.title: Hashi
  heyawake.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  heyawake.credit: Heyawake was first published by Nikoli.
  heyawake.goal: Heavy walls divide the grid into rooms. Shade some of the cells.
  heyawake.room-counts: A number counts the shaded cells in its room. Its own cell may be shaded.
  heyawake.runs-cross-one-wall: A straight run of unshaded cells crosses one wall at most.
  heyawake.shaded-apart: Two shaded cells never share a side, though they may touch at a corner.
  heyawake.title: Heyawake
  heyawake.unshaded-connected: The unshaded cells form one area, joined side to side.
  hidoku.code: Give the numbers in order, left to right or downward.
  hidoku.consecutive-touch: Consecutive numbers are in cells that touch, at a side or a corner.
  hidoku.goal: Write each number from {first} to {last} once, one in every cell.
  hidoku.title: Hidoku
  hitori.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  hitori.credit: Hitori was first published by Nikoli.
  hitori.goal: Shade some of the cells.
  hitori.shaded-apart: Two shaded cells never share a side, though they may touch at a corner.
  hitori.title: Hitori
  hitori.unshaded-connected: The unshaded cells form one area, joined side to side.
  hitori.unshaded-distinct: No number appears unshaded twice in a row or column.
  kakuro.code: Give the digits in order, left to right or downward.
  kakuro.distinct-in-runs: No digit repeats within an unbroken run of white cells, across or down.
  kakuro.goal: Write a digit from {first} to {last} in every white cell.
  kakuro.run-sums: A number above a diagonal is the sum of the run to its right, and a number below one is the sum of the run beneath it.
  kakuro.title: Kakuro
  kurodoko.clues-unshaded: A cell with a number is never shaded.
  kurodoko.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  kurodoko.counts-in-sight: A number counts the cells that it sees along its row and column, its own included. Shaded cells block the view.
  kurodoko.credit: Kurodoko was first published by Nikoli.
  kurodoko.goal: Shade some of the cells.
  kurodoko.shaded-apart: Two shaded cells never share a side, though they may touch at a corner.
  kurodoko.title: Kurodoko
  kurodoko.unshaded-connected: The unshaded cells form one area, joined side to side.
  kurotto.clues-unshaded: A cell with a circle is never shaded.
  kurotto.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  kurotto.counts-blocks: Shaded cells that are joined side to side form a block. A number is the total of the cells in all the blocks that share a side with its cell, each block counted once.
  kurotto.credit: Kurotto was first published by Nikoli.
  kurotto.goal: Shade some of the cells.
  kurotto.title: Kurotto
  lits.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  lits.credit: LITS first appeared in Puzzle Communication Nikoli vol. 104, as Nuruomino.
  lits.goal: Shade some of the cells.
  lits.no-pools: No block of two by two cells is all shaded.
  lits.shaded-connected: The shaded cells form one area, joined side to side.
  lits.tetromino-in-each: 'Each outlined room holds one tetromino: four shaded cells in an L, I, T or S shape.'
  lits.tetromino-in-each.more: A tetromino never crosses a wall, even one that ends inside its room.
  lits.title: LITS
  lits.touching-shapes-differ: Tetrominoes that share a side have different shapes. A turned or mirrored shape counts as the same.
  masyu.black-pearls: It turns at every black pearl, and runs straight through the cells before and after it.
  masyu.code: Give the length of each stretch of the loop that runs along it, from centre to centre, in order, or 0 if there is none.
  masyu.credit: Masyu was first published by Nikoli.
  masyu.goal: Draw one closed loop through the centres of some cells, going across or down.
  masyu.single-loop: The loop never branches, and never crosses or meets itself.
  masyu.title: Masyu
  masyu.white-pearls: It runs straight through every white pearl, and turns in the cell before it, the cell after it, or both.
  minesweeper.clues-unshaded: A cell with a number holds no mine.
  minesweeper.code: Give the length of each run of mines, in order, or 0 if there is none.
  minesweeper.counts-around: A number counts the mines that touch its cell, corners included.
  minesweeper.goal: Place mines in some of the cells, at most one in each.
  minesweeper.title: Minesweeper
  minesweeper.total: The mines number {total} in all.
  moon-or-sun.code: Give the length of each stretch of the loop that runs along it, from centre to centre, in order, or 0 if there is none.
  moon-or-sun.credit: Moon or Sun was first published by Nikoli.
  moon-or-sun.each-room-once: The loop passes through every room, and never comes back to one that it has left.
  moon-or-sun.each-room-once.more: It never crosses a wall that has the same room on both sides.
  moon-or-sun.goal: Heavy walls divide the grid into rooms. Draw one closed loop through the centres of some cells, going across or down.
  moon-or-sun.kinds-alternate: Along the loop, moon rooms and sun rooms take turns.
  moon-or-sun.one-kind-in-each-room: In each room it visits all the moons and no sun, or all the suns and no moon, and at least one of them.
  moon-or-sun.single-loop: The loop never branches, and never crosses or meets itself.
  moon-or-sun.title: Moon or Sun
  mosaic.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  mosaic.counts-around: A number counts the shaded cells among its own cell and those that touch it, corners included. A cell with a number may be shaded.
  mosaic.goal: Shade some cells to make a picture.
  mosaic.title: Mosaic
  nonogram.code: Give the length of each run of unshaded cells, in order, or 0 if there is none.
  nonogram.goal: Shade some cells to make a picture.
  nonogram.run-lengths: The numbers beside a row or column give the length of each run of shaded cells in it, in order. At least one unshaded cell lies between two runs.
  nonogram.run-lengths.more: A line marked ? may hold any runs, or none.
  nonogram.title: Nonogram
  norinori.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  norinori.credit: Norinori first appeared in Puzzle Communication Nikoli vol. 124.
  norinori.dominoes: 'Shaded cells form dominoes: each shares a side with exactly one other. A domino may cross a bold line, and dominoes may touch at a corner.'
  norinori.goal: Shade some of the cells.
  norinori.so-many-in-each: Each outlined room holds exactly two shaded cells.
  norinori.title: Norinori
  numberlink.code: For each cell in order, give the number of its path, or 0 if it has none.
  numberlink.goal: Join each pair of equal numbers by a path from cell to cell, going across or down.
  numberlink.joins-pairs: Every path runs from a number to its twin.
  numberlink.joins-pairs.more: Cells may be left empty.
  numberlink.no-branches: Paths never branch, cross or share a cell, and never pass through a number.
  numberlink.title: Numberlink
  nurikabe.clues-unshaded: A cell with a number is never shaded.
  nurikabe.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  nurikabe.credit: Nurikabe was first published by Nikoli.
  nurikabe.goal: Shade some of the cells to make a sea.
  nurikabe.islands: The unshaded cells form islands, joined side to side. Each island holds exactly one number, which counts its cells.
  nurikabe.no-pools: No block of two by two cells is all shaded.
  nurikabe.shaded-connected: The shaded cells form one sea, joined side to side.
  nurikabe.title: Nurikabe
  nurimisaki.capes-are-circled: No unshaded cell without a circle is a cape.
  nurimisaki.circles-are-capes: 'A circle marks a cape: a cell with exactly one unshaded cell beside it. Its number, if it has one, counts the unshaded cells in a straight line from it, its own included.'
  nurimisaki.clues-unshaded: A cell with a circle is never shaded.
  nurimisaki.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  nurimisaki.goal: Shade some of the cells.
  nurimisaki.no-plain-blocks: No block of two by two cells is all shaded or all unshaded.
  nurimisaki.title: Nurimisaki
  nurimisaki.unshaded-connected: The unshaded cells form one area, joined side to side.
  ripple-effect.code: Give the digits in order, left to right or downward.
  ripple-effect.credit: Ripple Effect first appeared in Puzzle Communication Nikoli vol. 73.
  ripple-effect.goal: Write a digit in every cell.
  ripple-effect.rooms: 'Each outlined room holds the digits from 1 to its number of cells, once each: a room of three cells holds 1, 2 and 3.'
  ripple-effect.spacing: 'Equal digits in one row or column have at least that many cells between them: one between two 1s, three between two 3s.'
  ripple-effect.spacing.more: A hole in the grid counts as a cell.
  ripple-effect.title: Ripple Effect
  shakashaka.code: Give the length of each run of cells with triangles, in order, or 0 if there is none.
  shakashaka.counts-triangles: A number counts the triangles in the cells that share a side with its own.
  shakashaka.credit: Shakashaka first appeared in Puzzle Communication Nikoli, volume 123.
  shakashaka.goal: Shade half of some of the white cells, making black triangles.
  shakashaka.title: Shakashaka
  shakashaka.white-rectangles: Every white area that is left is a rectangle, either upright or at 45 degrees.
  shikaku.code: Give the number of its cells in each rectangle that it crosses, in order.
  shikaku.credit: Shikaku was first published by Nikoli.
  shikaku.goal: Cut the grid along its lines into rectangles. A square counts as a rectangle.
  shikaku.number-is-area: Each rectangle holds exactly one number, which tells how many cells it has.
  shikaku.number-is-area.more: A question mark stands for any number.
  shikaku.title: Shikaku
  shimaguni.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  shimaguni.credit: Shimaguni first appeared in Puzzle Communication Nikoli vol. 117.
  shimaguni.goal: Shade some of the cells.
  shimaguni.island-in-each: 'Each outlined room holds one island: shaded cells that are joined side to side.'
  shimaguni.islands-apart: Islands in different rooms never share a side.
  shimaguni.neighbours-differ-in-size: Rooms that share a wall have islands of different sizes.
  shimaguni.room-counts: A number is the size of its room's island. Its own cell may be shaded.
  shimaguni.title: Shimaguni
  simple-loop.code: Give the length of each stretch of the loop that runs along it, from centre to centre, in order, or 0 if there is none.
  simple-loop.goal: Draw one closed loop from centre to centre, going across or down.
  simple-loop.single-loop: The loop never branches, and never crosses or meets itself.
  simple-loop.title: Simple Loop
  simple-loop.visits-open-cells: The loop visits every white cell, and no black one.
  skyscrapers.buildings-seen: 'A number outside the grid counts the buildings seen from there: those higher than every one before them.'
  skyscrapers.code: Give the digits in order, left to right or downward.
  skyscrapers.credit: Skyscrapers is credited to Masanori Natsuhara.
  skyscrapers.goal: 'Write a digit from {first} to {last} in every cell: the height of its building.'
  skyscrapers.rows-and-columns: No digit repeats in a row or column.
  skyscrapers.title: Skyscrapers
  slant.code: 'Give a digit for each cell, in order: 1 if its diagonal rises to the right, and else 0.'
  slant.counts-meeting: A number counts the diagonals that touch its point.
  slant.credit: Slant was first published by Nikoli, as Gokigen Naname.
  slant.goal: Draw one of the two diagonals in every cell.
  slant.no-circuits: The diagonals never form a closed loop, of any size.
  slant.title: Slant
  slitherlink.code: Give the length of each run of cells inside the loop, in order, or 0 if there is none.
  slitherlink.counts-sides: A number counts the sides of its cell that the loop runs along.
  slitherlink.credit: Slitherlink was first published by Nikoli.
  slitherlink.goal: Join neighbouring dots, across or down, to make one closed loop.
  slitherlink.single-loop: The loop never branches, and never crosses or meets itself.
  slitherlink.title: Slitherlink
  smullyanic-dynasty.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  smullyanic-dynasty.counts-lie-when-shaded: A cell’s domain is the cell itself and the cells that touch it, corners included. A knight’s number is the count of knaves in its domain. A knave’s number is anything but that count, in which the knave counts too.
  smullyanic-dynasty.credit: Smullyanic Dynasty was invented by Adam R. Wood (Zotmeister).
  smullyanic-dynasty.goal: Every cell is a knight, who tells the truth, or a knave, who lies. Shade the knaves.
  smullyanic-dynasty.shaded-apart: Two knaves never share a side, though they may touch at a corner.
  smullyanic-dynasty.title: Smullyanic Dynasty
  smullyanic-dynasty.unshaded-connected: The knights form one area, joined side to side.
  star-battle.code: Give the place of each star, counted from the left or the top.
  star-battle.goal: Place stars in some of the cells, at most one in each.
  star-battle.never-touch: Two stars never touch, not even at a corner.
  star-battle.so-many-in-each: Each row, column and outlined region holds the number of stars shown above the grid.
  star-battle.title: Star Battle
  sudoku.code: Give the digits in order, left to right or downward.
  sudoku.goal: Write a digit from {first} to {last} in every cell.
  sudoku.regions: No digit repeats in an outlined {region}.
  sudoku.rows-and-columns: No digit repeats in a row or column.
  sudoku.rows-and-columns.more: The board is made of {count:word} overlapping {side}×{side} grids.{where} No digit repeats in a row or column of any one grid.
  sudoku.title: Sudoku
  suguru.code: Give the digits in order, left to right or downward.
  suguru.equal-never-touch: Equal digits never touch, not even at a corner.
  suguru.goal: Write a digit in every cell.
  suguru.rooms: 'Each outlined room holds the digits from 1 to its number of cells, once each: a room of three cells holds 1, 2 and 3.'
  suguru.title: Suguru
  tapa.clues-unshaded: A cell with a clue is never shaded.
  tapa.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  tapa.credit: Tapa was invented by Serkan Yürekli.
  tapa.goal: Shade some of the cells to make a wall.
  tapa.no-pools: No block of two by two cells is all shaded.
  tapa.runs-in-rings: A clue gives the lengths of the runs of shaded cells in the ring of cells around it, in any order. At least one unshaded cell lies between two runs.
  tapa.runs-in-rings.more: Each ? stands for one run of any length{lone||. A ? that is alone may also be 0}.
  tapa.shaded-connected: The shaded cells form one wall, joined side to side.
  tapa.title: Tapa
  tents.code: Give the place of each tent, counted from the left or the top.
  tents.counts-in-lines: A number counts the tents in its row or column.
  tents.counts-in-lines.more: A row or column without a number may hold any number of them.
  tents.goal: Pitch a tent beside each tree, in an empty cell.
  tents.never-touch: Two tents never touch, not even at a corner.
  tents.tent-for-each-tree: Trees and tents pair off one to one, and the two of a pair share a side. A tent may also stand beside trees that are not its own.
  tents.title: Tents
  variant.ambiguous-thermometer.heading: Ambiguous thermometers
  variant.ambiguous-thermometer.text: Digits rise along a band with white dashes, starting from one end or the other.
  variant.ambiguous-thermometer.values: Use the cells’ values for this, in place of their digits.
  variant.anti-diagonals.heading: Anti-diagonals
  variant.anti-diagonals.text: Each of the two dashed diagonals holds exactly three different digits.
  variant.anti-king.heading: Anti-king
  variant.anti-king.text: Cells that touch, even at a corner, hold different digits.
  variant.anti-knight.heading: Anti-knight
  variant.anti-knight.text: Cells a chess knight’s move apart hold different digits.
  variant.anti-quadruple.heading: Anti-quadruples
  variant.anti-quadruple.text: No digit in a grey oval on a corner appears in the four cells around it.
  variant.anti-taxicab.heading: Anti-taxicab
  variant.anti-taxicab.text: Two cells with the same digit X are never exactly X steps apart, counting the steps across and down by the shortest way.
  variant.arrow.heading: Arrows
  variant.arrow.more: A longer bulb holds one number, read rightward or downward.
  variant.arrow.text: The digits along an arrow sum to the digit in its circle.
  variant.arrow.values: Use the cells’ values for this, in place of their digits.
  variant.average-arrow.heading: Average arrows
  variant.average-arrow.more: A longer bulb holds one number, read rightward or downward.
  variant.average-arrow.text: The digit in a circle is the average of the digits along its dashed arrow.
  variant.before-highest.heading: Before the highest
  variant.before-highest.text: A number outside the grid is the sum of the digits between it and the {n} of its row or column.
  variant.between.heading: Between lines
  variant.between.text: Digits on a pale line between two circles lie strictly between those in the circles.
  variant.between.values: Use the cells’ values for this, in place of their digits.
  variant.bounded-cage.heading: Bounded sums
  variant.bounded-cage.more: Pieces with the same letter count as one.
  variant.bounded-cage.text: No digit repeats in a cage that has a sign before its number. Its sum is less than that number (<), or more (>).
  variant.box-indexer.heading: Box indexers
  variant.box-indexer.text: Number the places of a {region} in reading order. A digit marked B names the place in which its {region} holds the number of the marked cell’s own place.
  variant.candidates.heading: Candidates
  variant.candidates.text: A cell with small digits at its foot holds one of them.
  variant.chaos-construction.heading: Chaos construction
  variant.chaos-construction.more: Some of the borders are given.
  variant.chaos-construction.text: Divide the grid into regions of {n} cells, joined side to side. No digit repeats in a region.
  variant.chinese-whispers.heading: Chinese whispers
  variant.chinese-whispers.more: A number on the line gives the greatest difference instead.
  variant.chinese-whispers.text: Digits that follow each other on a double row of ticks differ by at most {usual}.
  variant.chinese-whispers.values: Use the cells’ values for this, in place of their digits.
  variant.clone.heading: Clones
  variant.clone.text: Shaded cells with matching labels, such as A1 and a1, hold the same digit.
  variant.colour-seen.heading: Views
  variant.colour-seen.text: The digit in a broken circle counts the cells of its own colour that it sees along its row and column, itself included. The other colour blocks the view.
  variant.colour-sum.heading: Colour sum lines
  variant.colour-sum.text: A grey line passes between shaded and unshaded cells at least once. That cuts it into stretches, which have equal sums.
  variant.column-indexer.heading: Column indexers
  variant.column-indexer.text: A digit marked C names the column in which its row holds the number of the marked cell’s own column.
  variant.connected-cage.heading: Joined digits
  variant.connected-cage.more: Pieces with the same letter count as one.
  variant.connected-cage.text: In a cage marked J, the cells that hold any of the digits before the J form one area, joined by their sides within the cage. There is at least one such cell.
  variant.contains.heading: Listed digits
  variant.contains.more: Pieces with the same letter count as one.
  variant.contains.text: A cage marked C holds each digit before the C, at least as often as it is listed.
  variant.counting-circles.heading: Counting circles
  variant.counting-circles.more: A circle that belongs to a line or an arrow counts only if it is drawn double.
  variant.counting-circles.text: A digit in a thin circle says how many of the thin circles hold that digit.
  variant.counting-set.heading: Counting sets
  variant.counting-set.text: A digit in a circle with a letter says how many circles with that letter hold that digit.
  variant.counts-around.heading: Numbers around
  variant.counts-around.text: A plain number is unshaded, and counts the shaded cells that touch it, corners included.
  variant.counts-in-sight.heading: Numbers in sight
  variant.counts-in-sight.text: A plain number is unshaded, and counts the cells that it sees along its row and column, its own included. Shaded cells block the view.
  variant.diagonal-skyscrapers.heading: Diagonal skyscrapers
  variant.diagonal-skyscrapers.text: A number with an arrow counts the digits on its diagonal that are higher than every one before them. The first always counts.
  variant.diagonals.heading: Diagonals
  variant.diagonals.text: Each of the two long diagonals also holds every letter exactly once.
  variant.difference.heading: White dots
  variant.difference.more: A number in the dot gives the difference instead.
  variant.difference.text: Digits joined by a white dot differ by {usual}.
  variant.difference.values: Use the cells’ values for this, in place of their digits.
  variant.different-difference.heading: Different difference lines
  variant.different-difference.text: On a triple line, no two pairs of neighbouring digits differ by the same amount.
  variant.different-sum-cage.heading: Different sums
  variant.different-sum-cage.more: Pieces with the same letter count as one.
  variant.different-sum-cage.text: No digit repeats in a cage marked ≠. No two of these cages have the same sum.
  variant.disjoint-groups.heading: Disjoint groups
  variant.disjoint-groups.text: No digit takes the same place, in reading order, in more than one {region}.
  variant.distinct-circles.heading: Different circles
  variant.distinct-circles.text: No two dashed circles hold the same digit.
  variant.distinct-lines.heading: Distinct lines
  variant.distinct-lines.text: No two rows are the same, and no two columns are the same.
  variant.dominoes.heading: Dominoes
  variant.dominoes.text: Each shaded cell shares a side with exactly one other.
  variant.doppelganger.credit: The Doppelganger rule is by Kafkapharnaum.
  variant.doppelganger.heading: Doppelganger
  variant.doppelganger.text: Every row, column and {region} holds one 0, and so lacks one of the digits 1 to {n}. No two rows lack the same digit; nor do two columns, or two {regions}. At each 0, its row, its column and its {region} lack three different digits. For any other rule, 0 is simply zero.
  variant.double-arrow.heading: Double arrows
  variant.double-arrow.text: Digits on a thin line between two circles have the same sum as those in the circles.
  variant.double-arrow.values: Use the cells’ values for this, in place of their digits.
  variant.doublers.heading: Doublers
  variant.doublers.text: Place one doubler in every row, column and {region}. No two doublers hold the same digit. The value of a doubler is twice its digit; that of any other cell is its digit.
  variant.dutch-flatmates.heading: Dutch flatmates
  variant.dutch-flatmates.text: Every 5 has a 1 directly above it or a 9 directly below it, or both.
  variant.dutch-whispers.heading: Dutch whispers
  variant.dutch-whispers.more: A number on the line gives the least difference instead.
  variant.dutch-whispers.text: Digits that follow each other on a line of double dashes differ by at least {usual}.
  variant.dutch-whispers.values: Use the cells’ values for this, in place of their digits.
  variant.each-room-once.heading: Rooms
  variant.each-room-once.more: It never crosses a wall that has the same room on both sides.
  variant.each-room-once.text: The loop passes through every room, and never comes back to one that it has left.
  variant.entropic.heading: Entropic lines
  variant.entropic.text: 'On a dash-and-dot line, digits one or two steps apart come from different groups: {1}, {2} and {3}.'
  variant.equal-sum-cage.heading: Equal sums
  variant.equal-sum-cage.more: Pieces with the same letter count as one.
  variant.equal-sum-cage.sum-values: The sum is of the cells’ values, which may repeat.
  variant.equal-sum-cage.text: No digit repeats in a cage marked =. All these cages have the same sum.
  variant.equality-cage.heading: Equality cages
  variant.equality-cage.more: Pieces with the same letter count as one.
  variant.equality-cage.text: No digit repeats in a cage marked E. Half of its digits are odd and half even; half are from 1 to {low} and half from {high} to {n}.
  variant.even.heading: Even
  variant.even.text: A digit on a grey square is even.
  variant.even.zero: 0 is even.
  variant.every-cell.heading: Every cell
  variant.every-cell.text: The paths must use every cell.
  variant.extra-region.heading: Extra regions
  variant.extra-region.more: Pieces with the same letter count as one.
  variant.extra-region.text: No digit repeats in a shaded, outlined area.
  variant.factor-line.heading: Factor lines
  variant.factor-line.text: Of two digits that follow each other on a line with crossbars, one is a multiple of the other. They may be equal.
  variant.factor-line.zero: 0 is a multiple of every digit.
  variant.falling-diagonal.heading: Falling diagonal
  variant.falling-diagonal.text: No digit repeats on the diagonal from top left to bottom right.
  variant.first-shaded-sum.heading: First shaded run
  variant.first-shaded-sum.text: A number outside is the sum of the first run of shaded digits seen from its side.
  variant.first-three.heading: First three
  variant.first-three.text: A digit outside the grid is in one of the first three cells from its side.
  variant.frame-sum.heading: Frame sums
  variant.frame-sum.text: A number outside the grid is the sum of the first three digits from its side.
  variant.friendly-cell.heading: Friendly cells
  variant.friendly-cell.text: A digit marked F is the number of its row, its column or its {region}. These are counted from the top left, in reading order.
  variant.full-loop.heading: Full loop
  variant.full-loop.text: The loop visits every cell.
  variant.full-loop.text (The loop visits every cell.): The loop visits every cell.
  variant.full-loop.text (The loop visits every dot.): The loop visits every dot.
  variant.full-rank.heading: Full rank
  variant.full-rank.text: Read every row and column as a number, from each of its ends, and rank all these numbers from the lowest, which is 1. A number outside the grid is the rank of the one read from its side, which ties with no other.
  variant.given-shaded.heading: Shaded cells
  variant.given-shaded.text: A cell with a small black square is shaded.
  variant.given-unshaded.heading: Unshaded cells
  variant.given-unshaded.text: A cell with a small white square is unshaded.
  variant.global-entropy.heading: Global entropy
  variant.global-entropy.text: Every 2×2 block of cells holds {one:a}; {two:a}; and {three:a}.
  variant.global-modular.heading: Global modular
  variant.global-modular.text: Every 2×2 block of cells holds {one:a}; {two:a}; and {three:a}.
  variant.greater-than-killer.heading: Greater-than killer
  variant.greater-than-killer.text: A sign in a small box compares the sums of the two cages that it joins. It points to the smaller sum, and = means that they are equal.
  variant.halvers.heading: Halvers
  variant.halvers.text: Place one halver in every row, column and {region}. No two halvers hold the same digit. The value of a halver is half its digit; that of any other cell is its digit.
  variant.hidden-skyscraper.heading: Hidden skyscrapers
  variant.hidden-skyscraper.text: A number outside the grid is the first digit from its side that is lower than the digit before it.
  variant.highest-of-four.heading: Highest of four
  variant.highest-of-four.text: The digit in a heavy ring on a corner is the highest in the four cells around it.
  variant.inequality.heading: Inequalities
  variant.inequality.text: A sign between two cells points to the smaller digit.
  variant.inequality.values: Use the cells’ values for this, in place of their digits.
  variant.inside-outside.heading: Inside and outside
  variant.inside-outside.text: A white pearl is inside the loop, and a black one is outside it.
  variant.killer-product.heading: Killer products
  variant.killer-product.more: Pieces with the same letter count as one.
  variant.killer-product.text: The digits in a cage marked ×D are all different, and multiply to its number.
  variant.killer.heading: Killer cages
  variant.killer.more: Pieces with the same letter count as one.
  variant.killer.sum-values: The sum is of the cells’ values, which may repeat.
  variant.killer.text: No digit repeats in a dashed cage. A number in its corner is the sum of its digits.
  variant.kropki-dot.heading: Grey dots
  variant.kropki-dot.text: Digits joined by an empty grey dot differ by 1, or one is twice the other.
  variant.kropki-dot.values: Use the cells’ values for this, in place of their digits.
  variant.little-killer.heading: Little killer
  variant.little-killer.text: A number with an arrow is the sum of the diagonal that it points along. Digits may repeat there if the other rules allow.
  variant.little-killer.values: Use the cells’ values for this, in place of their digits.
  variant.lockout.heading: Lockout lines
  variant.lockout.more: A number on the line gives the least difference instead.
  variant.lockout.text: The digits in two joined diamonds differ by at least {usual}. Each digit on the line between is higher than both or lower than both.
  variant.lockout.values: Use the cells’ values for this, in place of their digits.
  variant.look-and-say.heading: Look and say
  variant.look-and-say.more: Pieces with the same letter count as one.
  variant.look-and-say.text: 'Read the number of a cage marked # in pairs, each a count and a digit: 2314 means that the cage holds exactly two 3s and exactly one 4.'
  variant.loop-consecutive.heading: Loop consecutive
  variant.loop-consecutive.text: Digits that follow each other on the loop are consecutive.
  variant.loop-dutch.heading: Loop Dutch whispers
  variant.loop-dutch.text: Digits that follow each other on the loop differ by at least {less}.
  variant.loop-multiples.heading: Loop multiples
  variant.loop-multiples.text: Digits that follow each other on the loop are such that one is a multiple of the other.
  variant.loop-parity.heading: Loop parity
  variant.loop-parity.text: Digits that follow each other on the loop are one odd and one even.
  variant.loop-whispers.heading: Loop whispers
  variant.loop-whispers.text: Digits that follow each other on the loop differ by at least {least}.
  variant.loop.heading: Loop
  variant.loop.text: Draw one closed loop from centre to centre, going across or down. It never branches or crosses itself, and need not visit every cell.
  variant.lunchbox.heading: Lunchboxes
  variant.lunchbox.text: Digits on a ladder do not repeat. Its number is the sum of those that stand between its lowest and its highest digit.
  variant.magic-centre.heading: Magic centre
  variant.magic-centre.text: In the {side}×{side} square at the centre of the grid, every row, every column and both long diagonals have the same sum.
  variant.magic-square.heading: Magic squares
  variant.magic-square.text: In a shaded square marked M, every row, every column and both long diagonals have the same sum.
  variant.maximum.heading: Maximum
  variant.maximum.text: A digit with arrowheads pointing out is higher than each digit beside, above or below it that lacks the same mark.
  variant.maximum.values: Use the cells’ values for this, in place of their digits.
  variant.minimum.heading: Minimum
  variant.minimum.text: A digit with arrowheads pointing in is lower than each digit beside, above or below it that lacks the same mark.
  variant.minimum.values: Use the cells’ values for this, in place of their digits.
  variant.modular.heading: Modular lines
  variant.modular.more: On one with a number, digits fewer than that many steps apart leave different remainders when divided by that number instead.
  variant.modular.text: On a line of small dots, digits one or two steps apart leave different remainders when divided by 3.
  variant.nabner.heading: Nabner
  variant.nabner.text: Any two digits on a line of thin dashes, however far apart, differ by at least 2.
  variant.nabner.values: Use the cells’ values for this, in place of their digits.
  variant.negative-ratio.heading: No other ratios
  variant.negative-ratio.text: Of two digits that share a side with no dot, neither is {ratios} times the other.
  variant.negative-ratio.values: Use the cells’ values for this, in place of their digits.
  variant.negative-v.heading: No other V
  variant.negative-v.text: Digits that share a side with no V never sum to 5.
  variant.negative-v.values: Use the cells’ values for this, in place of their digits.
  variant.negative-x.heading: No other X
  variant.negative-x.text: Digits that share a side with no X never sum to 10.
  variant.negative-x.values: Use the cells’ values for this, in place of their digits.
  variant.negative-xv.heading: No other X or V
  variant.negative-xv.text: Digits that share a side with no X or V sum to neither 5 nor 10.
  variant.negative-xv.values: Use the cells’ values for this, in place of their digits.
  variant.negators.heading: Negators
  variant.negators.text: Place one negator in every row, column and {region}. No two negators hold the same digit. The value of a negator is minus its digit; that of any other cell is its digit.
  variant.neighbour-sum.heading: Neighbour sums
  variant.neighbour-sum.text: A digit in a heavy circle is the sum of the digits that share a side with its cell.
  variant.never-touch.heading: No touching
  variant.never-touch.text: Two bulbs never touch, not even at a corner.
  variant.never-touch.text (Two bulbs never touch, not even at a corner.): Two bulbs never touch, not even at a corner.
  variant.never-touch.text (Two mines never touch, not even at a corner.): Two mines never touch, not even at a corner.
  variant.never-touch.text (Two shaded cells never touch, not even at a corner.): Two shaded cells never touch, not even at a corner.
  variant.no-four-in-line.heading: No four in line
  variant.no-four-in-line.text: No four cells that follow each other in a row or column are all shaded, or all unshaded.
  variant.no-hidden-zero.heading: No hidden zero
  variant.no-hidden-zero.text: A ? never stands for 0.
  variant.no-plain-blocks.heading: No plain 2×2
  variant.no-plain-blocks.text: No block of two by two cells is all shaded or all unshaded.
  variant.no-pools.heading: No 2×2
  variant.no-pools.text: No block of two by two cells is all shaded.
  variant.non-consecutive.heading: Non-consecutive
  variant.non-consecutive.text: Digits that share a side never differ by 1{unless}.
  variant.non-consecutive.values: Use the cells’ values for this, in place of their digits.
  variant.nullifiers.heading: Nullifiers
  variant.nullifiers.text: Place one nullifier in every row, column and {region}. No two nullifiers hold the same digit. The value of a nullifier is zero; that of any other cell is its digit.
  variant.numbered-rooms.heading: Numbered rooms
  variant.numbered-rooms.text: Let X be the digit nearest to a number outside the grid. That number is the digit in the Xth cell from its side.
  variant.numbered-rooms.zero: If X is 0, the number is not in that row or column at all.
  variant.odd-in-box.heading: Odd in the box
  variant.odd-in-box.text: A digit in a broad pale ring counts the odd digits in the cells of its own {region} that touch it, corners included.
  variant.odd-neighbours.heading: Odd neighbours
  variant.odd-neighbours.text: A digit in a broad grey ring counts the odd digits in the cells that touch it, corners included.
  variant.odd.heading: Odd
  variant.odd.text: A digit on a grey circle is odd.
  variant.one-five-nine.heading: '159'
  variant.one-five-nine.text: A digit in column 1 names the column in which its row holds the 1. Columns 5 and 9 do the same for the 5 and the 9.
  variant.palindrome.heading: Palindromes
  variant.palindrome.text: The digits on a thin line read the same from either end.
  variant.parity-dot.heading: Parity dots
  variant.parity-dot.text: Of two digits joined by an empty grey square, one is odd and one is even.
  variant.parity-dot.zero: 0 is even.
  variant.parity-line.heading: Parity lines
  variant.parity-line.text: Odd and even digits take turns along a chequered line.
  variant.parity-line.values: Use the cells’ values for this, in place of their digits.
  variant.pearls.heading: Pearls
  variant.pearls.text: The loop runs straight through every white pearl, and turns in the cell before it, the cell after it, or both. It turns at every black pearl, and runs straight through the cells before and after it.
  variant.product-arrow.heading: Product arrows
  variant.product-arrow.more: A longer bulb holds one number, read rightward or downward.
  variant.product-arrow.text: The digits along a dotted arrow multiply to the digit in its circle.
  variant.product-cage.heading: Product cages
  variant.product-cage.more: Pieces with the same letter count as one.
  variant.product-cage.text: The digits in a cage marked × multiply to its number. They may repeat if the other rules allow.
  variant.product-line.heading: Product lines
  variant.product-line.text: The digits on a band with dark dots multiply to its number. They may repeat.
  variant.quadruple.heading: Quadruples
  variant.quadruple.text: Each digit in a ring on a corner appears in the four cells around it, at least as often as it is listed.
  variant.ratio-dot.heading: Ratio dots
  variant.ratio-dot.text: Of two digits joined by a grey dot with a number, one is that many times the other.
  variant.ratio-dot.values: Use the cells’ values for this, in place of their digits.
  variant.ratio.heading: Black dots
  variant.ratio.more: A number in the dot gives the factor instead.
  variant.ratio.text: Of two digits joined by a black dot, one is twice the other.
  variant.ratio.values: Use the cells’ values for this, in place of their digits.
  variant.region-ahead.heading: Region ahead
  variant.region-ahead.text: A digit with arrows counts the cells of its region that it sees where they point, not itself. A cell of another region blocks the view.
  variant.region-arrows.heading: Region arrows
  variant.region-arrows.text: A digit with arrows counts the cells of its region that it sees where they point, itself included. A cell of another region blocks the view.
  variant.region-count.heading: Region counts
  variant.region-count.text: The digit in a grey dotted circle counts the cells of its region among its own cell and those that touch it, corners included.
  variant.region-seen.heading: Region views
  variant.region-seen.text: The digit in a dash-and-dot circle counts the cells that it sees along its row and column, itself included. Region borders block the view.
  variant.region-sum.heading: Region sum lines
  variant.region-sum.text: The {region} borders cut a line of large dots into stretches that have equal sums.
  variant.region-sum.values: Use the cells’ values for this, in place of their digits.
  variant.regions-near.heading: Regions nearby
  variant.regions-near.text: The digit in a pale broken circle counts the different regions among its own cell and those that touch it, corners included.
  variant.rellik-cage.heading: Rellik cages
  variant.rellik-cage.more: Pieces with the same letter count as one.
  variant.rellik-cage.text: No digit repeats in a cage marked R. None of its digits is its number, and no two or more of them add up to it.
  variant.renban.heading: Renban
  variant.renban.text: A broad line holds a run of consecutive digits, in any order and without repeats.
  variant.renban.values: Use the cells’ values for this, in place of their digits.
  variant.rising-diagonal.heading: Rising diagonal
  variant.rising-diagonal.text: No digit repeats on the diagonal from bottom left to top right.
  variant.row-indexer.heading: Row indexers
  variant.row-indexer.text: A digit marked R names the row in which its column holds the number of the marked cell’s own row.
  variant.same-difference.heading: Same difference lines
  variant.same-difference.text: Digits that follow each other on a double line always differ by the same amount, which may vary from line to line.
  variant.same-difference.values: Use the cells’ values for this, in place of their digits.
  variant.same-digits-cage.heading: Same digits
  variant.same-digits-cage.more: Pieces with the same letter count as one.
  variant.same-digits-cage.text: All cages marked S hold the same digits, each equally often, in any order.
  variant.same-parity.heading: Same parity lines
  variant.same-parity.text: The digits on a band with a thin white core are all odd, or all even.
  variant.same-parity.values: Use the cells’ values for this, in place of their digits.
  variant.same-parity.zero: 0 is even.
  variant.same-sum-cage.heading: Same sums
  variant.same-sum-cage.more: Pieces with the same letter count as one.
  variant.same-sum-cage.text: All cages marked =+ have the same sum. Digits may repeat in them if the other rules allow.
  variant.same-sum-cage.values: Use the cells’ values for this, in place of their digits.
  variant.sandwich.heading: Sandwich
  variant.sandwich.text: A number outside the grid is the sum of the digits between the 1 and the {n} of its row or column.
  variant.sequence-line.heading: Sequence lines
  variant.sequence-line.text: Along a string of beads, the digits rise in equal steps from one of its ends, or are all the same.
  variant.sequence-line.values: Use the cells’ values for this, in place of their digits.
  variant.shaded-ahead.heading: Shading arrows
  variant.shaded-ahead.text: A digit with arrows counts the shaded cells that they point at, as far as the frame. Its own cell is not counted.
  variant.shaded-apart.heading: Apart
  variant.shaded-apart.text: Two bulbs never share a side, though they may touch at a corner.
  variant.shaded-apart.text (Two bulbs never share a side, though they may touch at a corner.): Two bulbs never share a side, though they may touch at a corner.
  variant.shaded-apart.text (Two mines never share a side, though they may touch at a corner.): Two mines never share a side, though they may touch at a corner.
  variant.shaded-apart.text (Two shaded cells never share a side, though they may touch at a corner.): Two shaded cells never share a side, though they may touch at a corner.
  variant.shaded-apart.text (Two stars never share a side, though they may touch at a corner.): Two stars never share a side, though they may touch at a corner.
  variant.shaded-apart.text (Two tents never share a side, though they may touch at a corner.): Two tents never share a side, though they may touch at a corner.
  variant.shaded-around.heading: Circles
  variant.shaded-around.text: A cell with a dotted circle is unshaded. Its digit counts the shaded cells that touch it, corners included.
  variant.shaded-beside-walls.heading: Walls
  variant.shaded-beside-walls.text: Of the two cells on either side of a wall, exactly one is shaded.
  variant.shaded-connected.heading: Connected
  variant.shaded-connected.text: The bulbs form one area, joined side to side.
  variant.shaded-connected.text (The bulbs form one area, joined side to side.): The bulbs form one area, joined side to side.
  variant.shaded-connected.text (The mines form one area, joined side to side.): The mines form one area, joined side to side.
  variant.shaded-connected.text (The shaded cells form one area, joined side to side.): The shaded cells form one area, joined side to side.
  variant.shaded-connected.text (The stars form one area, joined side to side.): The stars form one area, joined side to side.
  variant.shaded-connected.text (The tents form one area, joined side to side.): The tents form one area, joined side to side.
  variant.shaded-consecutive.heading: Shaded consecutive
  variant.shaded-consecutive.text: Shaded digits that share a side are consecutive.
  variant.shaded-doubled.heading: Doubled shading
  variant.shaded-doubled.text: The value of a shaded cell is twice its digit; that of any other is its digit.
  variant.shaded-dutch.heading: Shaded Dutch whispers
  variant.shaded-dutch.text: Shaded digits that share a side differ by at least {less}.
  variant.shaded-even.heading: Parity in cages
  variant.shaded-even.text: In a cage marked P, shaded digits are even and unshaded ones are odd.
  variant.shaded-loop.heading: Shaded loop
  variant.shaded-loop.text: The shaded cells form one loop, one cell wide, that never branches or touches itself, not even at a corner.
  variant.shaded-multiples.heading: Shaded multiples
  variant.shaded-multiples.text: Shaded digits that share a side are such that one is a multiple of the other.
  variant.shaded-negated.heading: Negated shading
  variant.shaded-negated.text: The value of a shaded cell is minus its digit; that of any other is its digit.
  variant.shaded-outside.heading: Shaded outside
  variant.shaded-outside.text: Every shaded cell lies outside the loop.
  variant.shaded-parity.heading: Shaded parity
  variant.shaded-parity.text: Shaded digits that share a side are one odd and one even.
  variant.shaded-sum.heading: Shaded sums
  variant.shaded-sum.text: The number of a cage marked G is the sum of the digits in its shaded cells.
  variant.shaded-whispers.heading: Shaded whispers
  variant.shaded-whispers.text: Shaded digits that share a side differ by at least {least}.
  variant.shading.heading: Shading
  variant.shading.more: Leave the top left cell unshaded.
  variant.shading.text: Shade some of the cells. A shaded cell holds a digit, like any other.
  variant.shared-rank.heading: Full rank with ties
  variant.shared-rank.text: Read every row and column as a number, from each of its ends, and rank all these numbers from the lowest, which is 1. A number outside the grid is the rank of the one read from its side. Equal numbers share the lowest of their ranks.
  variant.skip-rooms.heading: Skipped rooms
  variant.skip-rooms.text: The loop need not visit every room.
  variant.skyscrapers.heading: Skyscrapers
  variant.skyscrapers.text: 'Read the digits as the heights of buildings. A number outside the grid counts the buildings seen from there: those higher than every one before them.'
  variant.skyscrapers.zero: A 0 is seen only when it stands first.
  variant.slow-thermometer.heading: Slow thermometers
  variant.slow-thermometer.text: Digits rise or stay the same along a beaded thermometer, starting from its bulb.
  variant.slow-thermometer.values: Use the cells’ values for this, in place of their digits.
  variant.snake.heading: Snake
  variant.snake.text: The shaded cells form one snake with two ends, one cell wide, that never branches or touches itself, not even at a corner.
  variant.split-peas.heading: Split peas
  variant.split-peas.text: Digits on a dashed line between two circles sum to a number whose tens are in one circle and whose units are in the other.
  variant.sum-cage.heading: Sum cages
  variant.sum-cage.more: Pieces with the same letter count as one.
  variant.sum-cage.text: The digits in a cage marked + add up to its number. They may repeat if the other rules allow.
  variant.sum-cage.values: Use the cells’ values for this, in place of their digits.
  variant.sum-dot.heading: Sum dots
  variant.sum-dot.text: Digits joined by a grey square with a number add up to that number.
  variant.sum-dot.values: Use the cells’ values for this, in place of their digits.
  variant.sum-line.heading: Sum lines
  variant.sum-line.more: A number on the line gives the sum instead.
  variant.sum-line.text: The digits along a chain of rings can be cut into one or more stretches that each sum to {usual}.
  variant.thermometer.heading: Thermometers
  variant.thermometer.text: Digits rise along a thermometer, starting from its bulb.
  variant.thermometer.values: Use the cells’ values for this, in place of their digits.
  variant.total-line.heading: Total lines
  variant.total-line.text: The digits on an outlined band sum to its number. They may repeat.
  variant.total-line.values: Use the cells’ values for this, in place of their digits.
  variant.touching-loop.heading: Shaded loop
  variant.touching-loop.text: The shaded cells form one loop, one cell wide, that never branches. It may touch itself only at a corner.
  variant.triangular-product.credit: Triangular product lines follow KenGlue’s “Δ Polygon Doppelganger”.
  variant.triangular-product.heading: Triangular product
  variant.triangular-product.text: 'Two digits that follow each other along a line multiply to a triangular number: 0, 1, 3, 6, 10, 15, 21, 28, 36, 45 and so on.'
  variant.triplers.heading: Triplers
  variant.triplers.text: Place one tripler in every row, column and {region}. No two triplers hold the same digit. The value of a tripler is three times its digit; that of any other cell is its digit.
  variant.unique-line.heading: Unique lines
  variant.unique-line.text: Digits do not repeat on a band with white dots.
  variant.unshaded-connected.heading: Unshaded area
  variant.unshaded-connected.text: The unshaded cells form one area, joined side to side.
  variant.up-to-nine.heading: Small regions
  variant.up-to-nine.text: No region has more than {most} cells.
  variant.up-to-three.heading: Small regions
  variant.up-to-three.text: No region has more than {most} cells.
  variant.value-indexing.heading: Value indexing
  variant.value-indexing.text: A circled digit comes again on its dash-and-dot arrow. The first digit after the circle counts the steps from its own cell to that place.
  variant.variety-arrow.heading: Variety arrows
  variant.variety-arrow.more: A longer bulb holds one number, read rightward or downward.
  variant.variety-arrow.text: The digit in a circle counts the different digits along its arrow of dashes and double dots.
  variant.variety-cage.heading: Variety cages
  variant.variety-cage.more: Pieces with the same letter count as one.
  variant.variety-cage.text: The number of a cage marked N says how many different digits it holds.
  variant.vault.heading: Vaults
  variant.vault.more: Pieces with the same letter count as one.
  variant.vault.text: No digit of a cage marked V appears in a cell outside it that shares a side with it. Digits may repeat inside if the other rules allow.
  variant.visits-beside-walls.heading: Beside walls
  variant.visits-beside-walls.text: Of two cells with a wall between them, the loop visits at least one.
  variant.whisper-dot.heading: Whisper dots
  variant.whisper-dot.more: A number in the diamond gives the least difference instead.
  variant.whisper-dot.text: Digits joined by a small grey diamond differ by {usual} or more.
  variant.whisper-dot.values: Use the cells’ values for this, in place of their digits.
  variant.whispers.heading: Whispers
  variant.whispers.more: A number on the line gives the least difference instead.
  variant.whispers.text: Digits that follow each other on a line of broad dashes differ by at least {usual}.
  variant.whispers.values: Use the cells’ values for this, in place of their digits.
  variant.x-sum.heading: X-sums
  variant.x-sum.text: Let X be the digit nearest to a number outside the grid. That number is the sum of the first X digits from its side.
  variant.xv.heading: XV
  variant.xv.text: Digits joined by an X sum to 10, and by a V to 5.
  variant.xv.values: Use the cells’ values for this, in place of their digits.
  variant.yin-yang.heading: Yin-Yang
  variant.yin-yang.text: The shaded cells form one area, joined side to side, and so do the unshaded cells. No block of two by two cells is all shaded or all unshaded.
  variant.zipper.heading: Zipper lines
  variant.zipper.text: On a ribbed line, all pairs of digits equally far from the middle have the same sum. If the middle is a cell, it holds that sum.
  variant.zipper.values: Use the cells’ values for this, in place of their digits.
  yajilin.code: Give the length of each run of shaded cells, in order, or 0 if there is none.
  yajilin.counts-along-arrow: A number counts the shaded cells in the direction of its arrow, past any other clues, as far as the edge. A shaded cell need not have an arrow pointing at it.
  yajilin.counts-along-arrow.more: 'A ? counts nothing: it only blocks its cell.'
  yajilin.credit: Yajilin was first published by Nikoli.
  yajilin.goal: Shade some cells, and draw one closed loop from centre to centre, going across or down.
  yajilin.loop-visits-unshaded: The loop visits every empty cell that is not shaded, and no other. A cell with a clue is never shaded.
  yajilin.shaded-apart: Two shaded cells never share a side, though they may touch at a corner.
  yajilin.single-loop: The loop never branches, and never crosses or meets itself.
  yajilin.title: Yajilin
  yin-yang.both-connected: The circles of each colour form one area, joined side to side.
  yin-yang.code: Give the length of each run of black circles, in order, or 0 if there is none.
  yin-yang.goal: Put a black or a white circle in every empty cell.
  yin-yang.no-plain-blocks: No block of two by two cells is all one colour.
  yin-yang.title: Yin-Yang
steps:
  all.left: with the candidates left, these together mean that {facts}
  ambiguous-thermometer.called: the ambiguous thermometer at {first}
  ambiguous-thermometer.demands: digits rise along {clue} from one end or the other
  and: and
  anti-diagonals: '{who} holds exactly three different digits'
  anti-quadruple.called: the grey oval at {first}
  anti-quadruple.demands: the cells around {clue} cannot hold {value:or}
  apart.beside: '{facts}, as {cells|a neighbour|neighbours} of {causes}'
  apart.broken: the {things} {cells} share a side
  apart.its: '{causes|its|their} {cells|neighbour|neighbours} {cells}'
  apart.never: '{things} never share a side'
  apart.spacing: no two sharing a side
  area.cut: '{who} {who|is|are} cut off from the other {things}'
  area.gate: if {cell} were {state}, {who} would be cut off from the other {things}
  area.group: the group at {cell}
  area.likewise: likewise {cells} {cells|is|are each} the only link between two groups of {things}
  area.lost: no path joins {cells} to the {things}
  argument.fillings: '{cells} can only be filled as {ways}'
  argument.known: we know that {known}
  argument.marks: look at the candidates that are left there
  arms.arm: '{n} {way}'
  arms.blocked: an arm must turn where a line joins it, and needs room to turn
  arms.broken: '{clue} cannot have {arms}'
  arms.equal: two equal arms
  arms.few: '{needs}, and they can only run {ways:, or }'
  arms.many: however they run, {facts}
  arms.needs: '{clue} needs {arms}'
  arms.pair: '{arms}'
  arms.total: '{arms} that add up to {n}'
  arms.unequal: two unequal arms
  arrow.called: the arrow at {first}
  arrow.demands: the digits along {clue} sum to the number in its bulb
  average-arrow.called: the average arrow at {first}
  average-arrow.demands: the bulb of {clue} is the average of the digits along it
  balance.full: '{line} already has its {n:word} {digit}{n||s}'
  balance.over: '{line} has {n:word} {digit}s, which is too many'
  because: '{facts} ({source})'
  before-highest.demands: for {clue}, the digits before the {top} sum to {value}
  before.places: that digit can only be in {places}
  bends.cannot: '{rule}, which it cannot'
  bends.follow: uniqueness makes {inside} bend as {corner} does
  bends.nest: a bend at {corner} round {inside} would {second} unless {inside} bends the same way
  bends.none: uniqueness bars a bend at {corner} round {inside}
  between.called: the between line at {first}
  between.demands: the digits on {clue} lie strictly between its circles
  between.differ: '{cells} need {count:word} different digits in that range'
  bits.given: start from the {n:word} given {n|digit|digits}
  black: '{clue} {has}'
  black.cannot: the loop cannot run two cells {ways:or} from {clue}, as it must
  black.legs: has {ways|a leg|legs} going {ways}, and must turn, with each leg two cells long
  black.no-room: has no room for a straight leg of two cells going {ways:or}
  black.straight: the loop runs straight through {clue}
  block.corners: '{alike} are three like corners of a 2×3 block, and {odd} differs. If {cell} matched the three, there would be a 2×2 block of one colour, or else a chequerboard'
  block.nearly: '{cells} are three {things} of one 2×2 block'
  block.whole: '{cells} are a 2×2 block of {things}'
  blocks.cramped: '{clue} needs {more} and has too little room without {spots||any one of }{spots}'
  blocks.exit: '{clue} needs {more} and has only one way to grow'
  blocks.full: '{clue} already has its {cells}'
  blocks.over: '{clue} counts at least {cells}'
  blocks.swell: shading {spots} would give {clue} too many cells
  blocks.under: '{clue} can no longer count exactly {all}'
  blocks.zero: no block touches {clue}
  both.first: with the candidates left, the first demand lets {cells} read {own}; of these, the second allows only {ways}
  both.met: with the candidates left, both are met only if {cells} read {ways}
  both.second: with the candidates left, the second demand lets {cells} read {own}; of these, the first allows only {ways}
  both.try: try the fillings that are left, and keep those that suit both
  bounded-cage.called: the cage at {first}
  bounded-cage.demands: '{clue} sums to {less|less|more} than {bound}'
  bounds.both: '{low}, while {high}'
  bounds.exact: that leaves nothing to spare
  bounds.high: '{cells} is at most {sum}'
  bounds.least: '{cells} {cells|makes|make} at least {terms:+} = {sum}'
  bounds.low: '{cells} is at least {sum}'
  bounds.most: '{cells} {cells|makes|make} at most {terms:+} = {sum}'
  bounds.over: with {tried:a} in {cell}, the least is {terms:+} = {sum}
  bounds.spare: that leaves only {spare} to spare
  bounds.times: '{n:word} times {cell}'
  bounds.twice: twice {cell}
  bounds.under: with {tried:a} in {cell}, the most is {terms:+} = {sum}
  box: box
  box-indexer.called: the box indexer at {first}
  box-indexer.demands: '{clue} names the place in which its {region} holds the {index}'
  boxes: boxes
  bridges.all: '{who} needs every bridge that it has room for'
  bridges.at-least: at least one bridge joins {who}
  bridges.at-most: at most one bridge joins {who}
  bridges.blocked: bridges cannot cross, which rules out {pairs}
  bridges.both: '{said:, and }'
  bridges.built: a {n|single|double} bridge joins {who}
  bridges.cross: the bridges {pairs} cross
  bridges.even: a double bridge or none joins {who}
  bridges.from: '{start} to {ends||each of }{ends}'
  bridges.from-none: '{start} to {ends:or}'
  bridges.full: '{who} {who|is|are} complete'
  bridges.nearly: '{who} {who|lacks|each lack} only one more bridge'
  bridges.none: no bridge joins {who}
  bridges.one-way: '{who} has only one way to go'
  bridges.ones: no double bridge can end at a 1
  bridges.over: '{who} has {n:word} {n|bridge|bridges}'
  bridges.short: '{who} has room for {n||only |only }{n:word} {n|bridge|bridges}'
  bridges.spare: '{who} has room for {n:word} bridges ({sources}) and can spare only one'
  bridges.to: '{n:word} to {cell}'
  but-now: but now {it}
  but-now.fronted: but now, {it}
  but-then: but then{comma||,|,} {it}
  cage.difference: '{who} needs a difference of {n}'
  cage.hidden: '{who} must make {n} by one of the four operations'
  cage.locked: however it is filled, it has {digits} in {line}
  cage.product: '{who} must multiply to {n}'
  cage.quotient: '{who} needs a quotient of {n}'
  cage.sets: with the candidates left, that can only be {sets:, or }
  cage.sum: '{who} must add up to {n}'
  candidates-left: with the candidates left, that means {facts}
  candidates.called: the list of candidates at {first}
  candidates.demands: '{clue} allows only {value}'
  cape.alone: the unshaded {cell} is cut off
  cape.bare: the unshaded {cell} is a dead end with no circle
  cape.corner: if {cell} were unshaded, it would be a dead end with no circle, or else make an unshaded 2×2 block with {far}
  cape.dead-end: '{cell} has no circle and would be a dead end'
  cape.exits: '{clue} is no cape, as {cells} beside it are unshaded'
  cape.runs: '{clue} is a cape that already runs {ways:or}'
  cape.stuck: '{clue} has no direction left in which it fits'
  cape.through: the unshaded {cell} has no circle and needs two ways out
  cape.ways: '{clue} is a cape that can only run {ways:or}'
  cape.would: if {cell} were unshaded, it would be cut off
  cases: no short argument was found here, so this step is case analysis
  cases.digits: 'case analysis, as no short argument was found: trying every possibility against {sources} shows that {facts}'
  cases.tried: trying every case{using|| with | with }{using} shows that {facts}
  chaos.cannot: '{why}, which contradicts what is known'
  chaos.given: copy {n}
  chaos.has: the region of {cell} has its {digit} already
  chaos.home: the finished region of {cell} has one place for {digit:a}
  chaos.large: joined to {other}, the region of {cell} would pass {n:word} cells
  chaos.no-digit: the region of {cell} has every digit that {other} could be
  chaos.one-way: the region of {cell} needs more cells, and has one place to grow into
  chaos.parted: the regions of {cell} and {other} have a border between them already
  chaos.shut: the region of {cell} is shut in with fewer than {n:word} cells
  chaos.split: a border runs between two cells of the region of {cell}
  chaos.spoilt: the region of {cell} has over {n:word} cells, or a digit twice
  chaos.subject: the regions
  chaos.twice: joined to {other}, the region of {cell} would hold {digit} twice
  chaos.within: no border runs between two cells of the region of {cell}
  chequer.made: '{cells} make a chequerboard, which cuts one of them off'
  chequer.nearly: if {cell} were {state}, it would make a chequerboard with {cells} and cut one of the four off
  chinese-whispers.called: the Chinese whisper line at {first}
  chinese-whispers.demands: neighbours on {clue} differ by at most {value}
  circles.full: the {digit} has all its circles
  circles.given: start from the {n:word} given {n|circle|circles}
  circles.needed: the {digit} needs every circle that can still take it
  circles.sets: with the candidates left, those digits can only be {sets}
  circuit.closed: '{cells} form a closed loop'
  circuit.dead-end: if a diagonal joined {who}, no other could touch either, and those around them would close a loop
  circuit.each: '{facts}, since in each the other way would close a loop'
  circuit.nearly: a {way} in {cell} would close a loop of {n:word} diagonals
  claiming.barred: '{who} needs {cell}, which it cannot have'
  claiming.cut: a border runs through the galaxy of {who}
  claiming.in: '{who} {who|belongs|belong} to {dots:or}'
  claiming.lost: '{cell} cannot be joined to {who}'
  claiming.out: '{who} {who|does|do} not belong to {dots:or}'
  claiming.path: the galaxy of {who} can join up with {cell} only by way of {cells}
  claiming.reach: only the galaxy of {who} can reach {cells}
  claiming.start: each dot has the cells that it touches; from here on, a border goes wherever a galaxy meets a cell of another, or one whose opposite is in another or off the board
  claiming.stranded: no galaxy can reach {cell}
  claiming.takes: '{reason}, so it takes {cells|that cell|those cells}'
  claiming.takes-both: '{reason}, so it takes {cells|that cell|those cells} and, opposite, {images}'
  clash.cell: with {taken} taken in {unit}, nothing would be left for {cell}
  clash.clue: with those taken in {unit}, {other} could not be filled
  clash.sets: with the candidates left, {struck:a} there would mean {sets:, or }
  clone.called: the clone at {first}
  clone.demands: matching cells of {clue} hold the same digit
  close.broken: '{cells} are both {digit}, and too close together'
  close.pair: the spacing of {cells}
  close.to: the {digit} at {cell}
  clue: the {kind} at {cell}
  clue-above: the {clue} above column {number}
  clue-below: the {clue} below column {number}
  clue-left: the {clue} left of row {number}
  clue-right: the {clue} right of row {number}
  clue.block: the block at {cell}
  clue.cell-arrows: the arrow cell {cell}
  clue.centre: the dot in {cell}
  clue.centre-between: the dot between {a} and {b}
  clue.coloured: the {colour} {what} at {cell}
  clue.fleet: the fleet
  clue.given-circle: the {colour} circle at {cell}
  clue.line: the line from {cell}
  clue.mark: the {kind} mark at {cell}
  clue.number: the {value} at {cell}
  clue.pearl: the {colour} pearl at {cell}
  clue.point: the {value} at the {corner} of {cell}
  clue.ring: the circle at {cell}
  clue.runs: '{kind} {number} ({runs})'
  clue.ship-part: the {part} at {cell}
  clue.sign: the sign between {cells}
  clue.sum: the {total} {way} from {cell}
  clue.sums: '{sums: with }'
  clue.target: the {target} cage at {cell}
  clue.through: '{clue} through {cell}'
  clue.total: the {kind} of {value}
  colour-seen.called: the circle at {first}
  colour-seen.demands: the digit in {clue} counts the cells of its colour that it sees
  colour-sum.called: the colour sum line at {first}
  colour-sum.demands: '{clue} changes colour, and its stretches of one colour have equal sums'
  colouring.beyond: the outside of the grid
  colouring.both: '{clue} therefore takes both or neither of {sides}'
  colouring.differ: a way over known sides from {first} to {second} crosses the loop an odd number of times, so just one of them is inside it
  colouring.one: '{clue} therefore takes exactly one of {sides}'
  colouring.same: a way over known sides from {first} to {second} crosses the loop an even number of times, so they lie on the same side of it
  column-indexer.called: the column indexer at {first}
  column-indexer.demands: '{clue} names the column in which its row holds the {index}'
  conclusion: so {facts}
  confined.cell: each neighbour left to {who} makes {other} with it
  confined.domino: each place left for {who} covers {other}
  confined.so: '{reason}, so no domino lies at {places}'
  connected-cage.called: the cage at {first}
  connected-cage.demands: '{clue} must hold {digits:a}, and all such cells in it form one area'
  contains.called: the cage at {first}
  contains.demands: '{clue} must hold {digits}'
  copy.near: '{line} needs a 0 and a 1, and one way round they would make it a copy of {model}'
  copy.same: '{lines} are the same'
  corner.both: the loop takes both sides at the {corner} corner of {clue} or neither, and neither would leave too few
  corner.broken: two of {cells} are shaded and meet at only a corner
  corner.even: two lines or none
  corner.into-one: the line at the {corner} corner of {clue} can only go on along one of its sides, and that is the last line that it needs
  corner.into-three: a line reaches the {corner} corner of {clue}, which can spare only one more side, and must spare it there
  corner.kept: the shaded cells may not meet at only a corner within {cells}
  corner.least: at least one line
  corner.most: at most one line
  corner.neither: the loop takes both sides at the {corner} corner of {clue} or neither, and both would be too many
  corner.none: no line
  corner.one: exactly one line
  corner.out: '{clue} takes exactly one of the two sides at its {corner} corner, and that line has only one way on'
  corner.two: two lines
  corners.broken: the ship cells {cells} meet at a corner
  corners.never: ship cells never meet at a corner
  count.full: '{who} {things|allows|already has its|already has its} {things}'
  count.group: the group of {spots}
  count.needs: '{who} needs {things}'
  count.over: '{who} has {things}, {extra:word} too many'
  count.short: '{needs} and has {left||only |only }{left} left'
  counted.0: '{count:word} {count|0|0s}'
  counted.1: '{count:word} {count|1|1s}'
  counted.black circle: '{count:word} {count|black circle|black circles}'
  counted.border: '{count:word} {count|border|borders}'
  counted.bridge: '{count:word} {count|bridge|bridges}'
  counted.building: '{count:word} {count|building|buildings}'
  counted.bulb: '{count:word} {count|bulb|bulbs}'
  counted.cell: '{count:word} {count|cell|cells}'
  counted.clue: '{count:word} {count|clue|clues}'
  counted.clue and unit: '{count:word} {count|clue and unit|clues and units}'
  counted.counting circle: '{count:word} {count|counting circle|counting circles}'
  counted.diagonal: '{count:word} {count|diagonal|diagonals}'
  counted.different digit: '{count:word} {count|different digit|different digits}'
  counted.doubler: '{count:word} {count|doubler|doublers}'
  counted.empty cell: '{count:word} {count|empty cell|empty cells}'
  counted.falling diagonal: '{count:word} {count|falling diagonal|falling diagonals}'
  counted.gap: '{count:word} {count|gap|gaps}'
  counted.given border: '{count:word} {count|given border|given borders}'
  counted.given digit: '{count:word} {count|given digit|given digits}'
  counted.given number: '{count:word} {count|given number|given numbers}'
  counted.grass cell: '{count:word} {count|grass cell|grass cells}'
  counted.halver: '{count:word} {count|halver|halvers}'
  counted.knave: '{count:word} {count|knave|knaves}'
  counted.knight: '{count:word} {count|knight|knights}'
  counted.land cell: '{count:word} {count|land cell|land cells}'
  counted.line: '{count:word} {count|line|lines}'
  counted.loose end: '{count:word} {count|loose end|loose ends}'
  counted.mine: '{count:word} {count|mine|mines}'
  counted.more 0: '{count:word} {count|more 0|more 0s}'
  counted.more 1: '{count:word} {count|more 1|more 1s}'
  counted.more black circle: '{count:word} {count|more black circle|more black circles}'
  counted.more border: '{count:word} {count|more border|more borders}'
  counted.more bridge: '{count:word} {count|more bridge|more bridges}'
  counted.more bulb: '{count:word} {count|more bulb|more bulbs}'
  counted.more cell: '{count:word} {count|more cell|more cells}'
  counted.more diagonal: '{count:word} {count|more diagonal|more diagonals}'
  counted.more doubler: '{count:word} {count|more doubler|more doublers}'
  counted.more empty cell: '{count:word} {count|more empty cell|more empty cells}'
  counted.more falling diagonal: '{count:word} {count|more falling diagonal|more falling diagonals}'
  counted.more gap: '{count:word} {count|more gap|more gaps}'
  counted.more grass cell: '{count:word} {count|more grass cell|more grass cells}'
  counted.more halver: '{count:word} {count|more halver|more halvers}'
  counted.more knave: '{count:word} {count|more knave|more knaves}'
  counted.more knight: '{count:word} {count|more knight|more knights}'
  counted.more land cell: '{count:word} {count|more land cell|more land cells}'
  counted.more line: '{count:word} {count|more line|more lines}'
  counted.more mine: '{count:word} {count|more mine|more mines}'
  counted.more negator: '{count:word} {count|more negator|more negators}'
  counted.more nullifier: '{count:word} {count|more nullifier|more nullifiers}'
  counted.more open side: '{count:word} {count|more open side|more open sides}'
  counted.more ordinary cell: '{count:word} {count|more ordinary cell|more ordinary cells}'
  counted.more rising diagonal: '{count:word} {count|more rising diagonal|more rising diagonals}'
  counted.more safe cell: '{count:word} {count|more safe cell|more safe cells}'
  counted.more sea cell: '{count:word} {count|more sea cell|more sea cells}'
  counted.more shaded cell: '{count:word} {count|more shaded cell|more shaded cells}'
  counted.more ship cell: '{count:word} {count|more ship cell|more ship cells}'
  counted.more star: '{count:word} {count|more star|more stars}'
  counted.more step: '{count:word} {count|more step|more steps}'
  counted.more tent: '{count:word} {count|more tent|more tents}'
  counted.more triangle: '{count:word} {count|more triangle|more triangles}'
  counted.more tripler: '{count:word} {count|more tripler|more triplers}'
  counted.more unshaded cell: '{count:word} {count|more unshaded cell|more unshaded cells}'
  counted.more unused side: '{count:word} {count|more unused side|more unused sides}'
  counted.more unused step: '{count:word} {count|more unused step|more unused steps}'
  counted.more water cell: '{count:word} {count|more water cell|more water cells}'
  counted.more white cell: '{count:word} {count|more white cell|more white cells}'
  counted.more white circle: '{count:word} {count|more white circle|more white circles}'
  counted.negator: '{count:word} {count|negator|negators}'
  counted.nullifier: '{count:word} {count|nullifier|nullifiers}'
  counted.open side: '{count:word} {count|open side|open sides}'
  counted.ordinary cell: '{count:word} {count|ordinary cell|ordinary cells}'
  counted.other cell: '{count:word} {count|other cell|other cells}'
  counted.rising diagonal: '{count:word} {count|rising diagonal|rising diagonals}'
  counted.route: '{count:word} {count|route|routes}'
  counted.safe cell: '{count:word} {count|safe cell|safe cells}'
  counted.sea cell: '{count:word} {count|sea cell|sea cells}'
  counted.shaded cell: '{count:word} {count|shaded cell|shaded cells}'
  counted.ship cell: '{count:word} {count|ship cell|ship cells}'
  counted.side: '{count:word} {count|side|sides}'
  counted.star: '{count:word} {count|star|stars}'
  counted.step: '{count:word} {count|step|steps}'
  counted.tent: '{count:word} {count|tent|tents}'
  counted.triangle: '{count:word} {count|triangle|triangles}'
  counted.tripler: '{count:word} {count|tripler|triplers}'
  counted.unshaded cell: '{count:word} {count|unshaded cell|unshaded cells}'
  counted.unused side: '{count:word} {count|unused side|unused sides}'
  counted.unused step: '{count:word} {count|unused step|unused steps}'
  counted.water cell: '{count:word} {count|water cell|water cells}'
  counted.way: '{count:word} {count|way|ways}'
  counted.white cell: '{count:word} {count|white cell|white cells}'
  counted.white circle: '{count:word} {count|white circle|white circles}'
  counting-circles: each digit in the {circles} fills as many of them as it says, so the different digits there add up to {count}
  counting-set: the circles marked {set}
  counting-set.fills: each digit in {circles} fills as many of them as it says, so the different digits there add up to {count}
  crossings: '{clue} is {inside|inside|outside} the loop, which must take an {inside|odd|even} number of {sides}'
  crossings.over: the loop takes {taken}, yet {why}
  crowding.all: '{thing} at {cells} would rule out {n|that cell|both|them all}'
  crowding.among: '{need} among {cells}'
  crowding.choice: '{who} needs {thing} at {places}'
  crowding.however: however they are fitted in without touching, {facts}
  crowding.none: '{need}, and they do not fit without touching'
  crowding.room: '{thing} at {cells} would leave too little room for them'
  detour: where a pair's lines are side by side, a detour would {second}
  detour.made: a path runs beside itself at {cells}, and a short cut would {second}
  diagonal-skyscrapers.called: the diagonal from {first}
  diagonal-skyscrapers.demands: the number of digits seen along {clue} is {value}
  diagonal.across: it then has {amount} at its {corner} corner
  diagonal.dot: across that dot, {clue} has {amount} at its {corner} corner
  diagonal.enter: to avoid a branch or a dead end, {clue} has {amount} at its {corner} corner
  diagonal.out: that leaves {amount} to go on from the corner
  diagonal.start: '{clue} must have {amount} at its {corner} corner'
  difference.called: the white dot between {cells}
  difference.demands: the digits on {clue} differ by {value}
  different-difference.called: the different difference line at {first}
  different-difference.demands: no two pairs of neighbours on {clue} differ by the same amount
  different-sum-cage.called: the cage at {first}
  different-sum-cage.demands: '{clue} cannot have the same sum as the cage at {other}'
  digit: '{digit}'
  division.joined: '{a} and {b} lie in one {region}'
  division.parted: a border parts {a} from {b}
  domino: '{first}–{second}'
  domino-place.left: '{domino} has one place left, {place}'
  domino-place.none: '{domino} has no place left'
  domino-place.only: '{domino} fits in only one place, {place}'
  domino-set.cell: '{cell}'
  domino-set.domino: the {low}-{high}
  domino-set.empty: a grid without numbers
  domino.alone: '{cell} has no neighbour left to make a domino with'
  domino.between: '{cells} would {n||each }join two shaded cells'
  domino.elbow: '{cell} pairs with {partners}, and {struck} lies next to both'
  domino.last: '{needs}: {partners}, to complete the domino at {cell}'
  domino.made: the {pairs|domino|dominoes} {pairs} {pairs|is|are} complete
  domino.no-partner: '{cell} could only pair with {partners}, which would join it to another shaded cell'
  domino.one-way: '{cell} has only one way left to complete its domino'
  domino.third: whichever it is, shading {cells} would make a group of three or more
  domino.too-big: '{cells} are shaded and joined, too many for a domino'
  domino.ways: '{needs}: {ways:, or }'
  domino.whole: '{needs}, but a domino on {cells} would add two'
  doors.both: the loop must enter and leave {room} exactly once, and {broken|every|any other} choice of ways in and out fails inside it
  doors.few: the loop must enter and leave {room}, which has {n||only |only }{n} in or out
  doors.full: the loop already enters and leaves {room}
  doors.once: '{room} may be entered and left only once'
  doors.over: the loop passes through {room} more than once
  doors.stray: a wall inside a room is never crossed
  doors.twice: two crossings between the rooms at {rooms} would leave all the other rooms out
  double: '{clue} is a numbered room, and must also see {buildings}'
  double-arrow.called: the double arrow at {first}
  double-arrow.demands: the digits along {clue} have the same sum as its circles
  double.absent: there is no {n} in the line
  double.barred: '{firsts:a} in {first} would point where no {n} fits'
  double.denies: '{firsts:a} in {first} would deny the line’s {n}'
  double.fails: with {firsts:a} in {first}, {puts}, and no order shows {n:word}
  double.hides: '{firsts:a} in {first} would hide too many'
  double.itself: '{firsts:a} in {first} would point at itself'
  double.left: use the candidates that are left in its line
  double.many: 'with {firsts:a} in {first}, place the {n} and try the orders that show {n:word}: in every case, {facts}'
  double.no-fit: with {firsts:a} in {first}, and the {n} as that demands, too few digits are left for the other cells
  double.puts: the {n} is in {cell}
  double.reads: with {firsts:a} in {first}, {puts}, and the view is {ways}
  double.second: '{firsts:a} in {first} would point at a second {n}'
  dutch-whispers.called: the Dutch whisper line at {first}
  dutch-whispers.demands: neighbours on {clue} differ by at least {value}
  edge.gate: the shaded cell at {cell} can reach the edge only through {by}
  edge.lost: unshaded cells part {cells} from the edge
  edge.shut: the shaded cell at {cell} cannot reach the edge
  either-way: either way, {facts}
  either.neither: '{cells} share a wall and are both off the loop'
  either.one: '{cell} and {other}, across a wall, cannot both be off the loop'
  either.through: the loop can only pass {cell} by way of {other}, across the wall, and may not miss both
  empty-room: '{clue} is a numbered room: {cell} is 0 just when {unit} lacks {n}'
  ends: there must be shaded cells, with {ends} among them
  ends.broken: nothing meets {need}
  ends.subject: the need for {ends}
  entered.is: a line enters {cell}
  entered.never: no line may enter {cell}
  entered.wrongly: a line enters {cell}, which is off the loop
  entropic.called: the entropic line at {first}
  entropic.demands: low, middle and high digits take turns along {clue}
  equal-sum-cage.called: the cage at {first}
  equal-sum-cage.demands: '{clue} has the same sum as the cage at {other}'
  equality-cage.called: the cage at {first}
  equality-cage.demands: '{clue} has as many odd digits as even ones, and as many low as high'
  even.called: the grey square at {first}
  even.demands: '{clue} holds an even digit'
  fact.is: '{who} {who|is|are each} {values:or}'
  fact.is-not: '{who} cannot be {values:or}'
  factor-line.called: the factor line at {first}
  factor-line.demands: of two neighbours on {clue}, one is a multiple of the other
  facts.lists: '{most:, }, and {last}'
  facts.long: '{most:; }; and {last}'
  filling: '{digits:-}'
  fillings: that works only if {cells} read {ways}
  fillings.left: with the candidates left, {cells} must read {ways}
  first-shaded-sum.demands: the first run of shaded digits seen from {clue} sums to {value}
  first-three.demands: for {clue}, one of the first three cells holds the {value}
  first.broken: '{clue} cannot be the first letter met'
  first.edge: '{clue} comes before any other letter'
  first.inner: '{clue} comes before any other letter, and its nearest place is {cell}'
  fish: '{name}: the {digits}s of {bases} must lie in {covers}, so those {size:word} lines have no other {digits}'
  fitting.choice: '{who} has room for {n:word} rectangles'
  fitting.corners: '{first} to {last}'
  fitting.covers: its rectangle must cover {cells}
  fitting.crowds: '{who} would have no room'
  fitting.forced: '{who} would have to take {shape}'
  fitting.forced-to-reach: '{cell} could be reached only if {who} took {shape}'
  fitting.is: its rectangle is {shape}
  fitting.no-room: '{who} has no room for its rectangle'
  fitting.one-cell: '{cell} alone'
  fitting.only: '{who} has room for only one rectangle, {shape}'
  fitting.overlap: '{who} has room for {n:word} rectangles, and each of them covers {cells}'
  fitting.reach: only {who} can reach {cell}
  fitting.stranded: no number can reach {cell}
  fitting.strands: no number could reach {cell}
  fitting.tried: if it took {shapes:or}, {then:; then }
  flatmates: a 5 in {cell} needs a 1 above it or a 9 below it
  fleet.crowded: '{only}, which is not room enough'
  fleet.fits: of those still to be found, only a ship of length {lengths:or} fits at {cell}
  fleet.heeding: given the {lines|number|numbers} for {lines}, {reason}
  fleet.just: there is room for {who} only at {places}
  fleet.no-room: there is no room for {who}
  fleet.none-fits: none of the ships still to be found fits at {cells:or}
  fleet.only: '{who} can lie only at {places:or}'
  fleet.ship: the {more||remaining }ship of length {length}
  fleet.ships: the {count:word} {more||remaining }ships of length {length}
  fleet.together: '{only}, and must fit together'
  fleet.too-many: the grid has more ships of length {length} than the fleet
  follows: it follows that {facts}
  four.avoid: to avoid four alike in a line, {facts}
  four.every-way: in every way that avoids four alike in a line, {facts}
  four.line: '{first}–{last}'
  four.made: '{alike}, four in a line'
  four.nearly: '{alike} and must not become four in a line'
  four.no-fit: '{need}, which must make four alike in a line'
  four.used-up: '{room} has {things} to place, and the {lines|line|lines} {lines} {lines|needs it|need one each}'
  frame-sum.demands: for {clue}, the first three digits sum to {value}
  friendly-cell.called: the friendly cell {first}
  friendly-cell.demands: '{clue} holds {digits:a}'
  from-larger: To subtract or divide, start from the larger digit.
  from-largest: To subtract or divide, start from the cage's largest digit, and take away or divide by all the others.
  full-rank.demands: for {clue}, the line read from there has rank {value} (each digit begins four lines)
  gap.all-agree: the {n:word} routes for {run}{that} agree on {numbers}
  gap.choice: '{number} can only be at {cells}'
  gap.dead-end: '{cell} is a dead end'
  gap.forces: '{number} at {cell} would force {moves}, and then {fault}'
  gap.from: '{steps} from {end}'
  gap.into: '{number} into {cell}'
  gap.just-one: there is only one route for {run}{that}
  gap.left: one place is left
  gap.no-place: no cell is left for {number}
  gap.one-number: only one missing number can reach {cell}
  gap.one-route: there is only one route for {run}
  gap.own: no numbers but {run} can reach {cells}
  gap.reach: through empty cells, only one cell is {each}
  gap.room: ' that {n|leaves|leave} room for {run}'
  gap.run: '{first} to {last}'
  gap.stray: no number can reach {cell}
  gap.then: with {number} at {cell}, {fault}
  gap.through: ' through {n|that cell|those cells}'
  gap.touch: only one empty cell touches {n||both }{beside}
  gap.two-ways: the chain can enter and leave {cell} only by {ways}, and {end} lacks only {n}
  given-numbers: start from the {numbers}
  givens: start from the {digits}
  givens.one: start from the given digit
  greater-than-killer.demands: the cage at {first} has {equal|the same sum as|a smaller sum than} the cage at {other}
  grid.at: the grid at {cell}
  grid.named: the {place} grid
  grids-at: ' Their top left cells are {cells}.'
  growing.all: '{ways}, and each takes in {cells}'
  growing.cramped: '{who} has no room for all its cells'
  growing.cut: a border runs between two cells of the region at {cell}
  growing.hold: only {n:word} {n|region|regions}, with a given number or without, can hold {cell}
  growing.mixed: '{who} is in one region with {n:a}'
  growing.needs: '{who} has too little room without {cells}, so it grows there'
  growing.none: '{ways}, and each parts {pairs}'
  growing.on: a region of just {own} would border another {n}, so it must take in {cells}, the only way out
  growing.one-way: '{who} has only one way to grow, so it takes {cells}'
  growing.only: '{ways}: {cells}'
  growing.over: the region at {cell} has {n:word} cells, too many
  growing.pair: '{a} from {b}'
  growing.shut: '{who} is shut in with {n:word} {n|cell|cells}'
  growing.start: equal numbers side by side share a region; a border parts unequal ones, and goes round any region as soon as it is full
  growing.too-many: '{who} cannot take {cells}, which would make a region of {n} or more'
  growing.twins: the region at {cell} borders another {number}
  growing.ways: there {n|is|are} only {n:word} {n|way|ways} to finish {who}
  growing.would-meet: '{who} cannot take {cells}, as it would then border another {n}'
  hidden: '{name}: {where}, the digits {digits} fit only {cells}, which leaves no room there for another digit'
  hidden-skyscraper.demands: from {clue}, the digits rise until they drop to the {value}
  highest-of-four.called: the heavy ring at {first}
  highest-of-four.demands: the highest digit around {clue} is {value}
  idea.0-beside-a-3: A 3 beside a 0 takes its other three sides, and both ends of that line turn outward.
  idea.0-beside-a-3.name: 0 beside a 3
  idea.2-in-a-corner: A 2 in a 2×2 room in a corner of the grid shades that corner.
  idea.2-in-a-corner.name: 2 in a corner
  idea.3-at-the-edge: A 3 in a 2×3 room with a long side on the edge shades the middle of that side.
  idea.3-at-the-edge.name: 3 at the edge
  idea.a-distant-galaxy: A cell that no galaxy near it can take belongs to one from farther off.
  idea.a-distant-galaxy.name: A distant galaxy
  idea.a-region-that-cannot-stop: A region without a number must grow on if, at its present size, it would border an equal one.
  idea.a-region-that-cannot-stop.name: A region that cannot stop
  idea.adjacent-3s: Two 3s side by side have a line between them and one on each far side, and the middle line does not run straight on. The one exception is a loop round just those two cells.
  idea.adjacent-3s.name: Adjacent 3s
  idea.adjacent-black-pearls: Black pearls side by side send their legs away from each other.
  idea.adjacent-black-pearls.name: Adjacent black pearls
  idea.arm-lengths: List the pairs of arms that a circle can still have. What they all share is certain.
  idea.arm-lengths.name: Arm lengths
  idea.black-facing-two-whites: A black pearl sends no leg towards two white pearls that follow in line after one cell.
  idea.black-facing-two-whites.name: Black facing two whites
  idea.black-with-diagonal-whites: A black pearl with white pearls at both corners of one side sends its leg the other way.
  idea.black-with-diagonal-whites.name: Black with diagonal whites
  idea.blocked-arm: An arm ends where another line comes in from the side, and cannot end where it has no way to turn.
  idea.blocked-arm.name: Blocked arm
  idea.blocked-leg: A black pearl sends no leg into a cell that a line already enters from the side.
  idea.blocked-leg.name: Blocked leg
  idea.bottleneck: If every route between a pair passes one place, their line runs through it.
  idea.bottleneck.name: Bottleneck
  idea.cage-and-line: If every way to fill a cage puts a digit in one row or column, that digit can stand nowhere else in that line.
  idea.cage-and-line.name: Cage and line
  idea.cage-combinations: List the sets of different digits that make a sum. Very low and very high sums have few, and a digit that is in none of them is ruled out.
  idea.cage-combinations.name: Cage combinations
  idea.cape: A circle has exactly one unshaded neighbour, so see in which directions its line still fits.
  idea.cape.name: Cape
  idea.case-analysis: When nothing simpler helps, go through every way to meet a few clues together.
  idea.case-analysis.name: Case analysis
  idea.cell-between-repeats: A cell between two equal numbers is unshaded, as one of them is shaded.
  idea.cell-between-repeats.name: Cell between repeats
  idea.cell-to-visit: Every cell gets a number. If only one gap in the chain can reach a cell, its route passes through it.
  idea.cell-to-visit.name: Cell to visit
  idea.chequerboard: No 2×2 block is coloured like a chequerboard, as joining one pair of its corners would cut off one of the others.
  idea.chequerboard.name: Chequerboard
  idea.claiming: If a line must hold a digit, and its places for it all lie in one box or cage, the rest of that box or cage cannot hold the digit.
  idea.claiming.name: Claiming
  idea.clashing-combinations: A cage or line takes its digits away from the rest of its row, column or box. Rule out a combination that would leave nothing for another cell or clue there.
  idea.clashing-combinations.name: Clashing combinations
  idea.close-counting: Find the least and the most that each region can put in some rows or columns, and compare the total with what those need.
  idea.close-counting.name: Close counting
  idea.combination: Try a value in your head. If it breaks a rule at once, it is wrong.
  idea.combination.name: Combination
  idea.combinations: List the sets of digits that make a sum. A digit that is in none of them is ruled out of its cells.
  idea.combinations-that-fit: Drop each set of digits that does not fit the candidates of a run, then the digits that no set uses.
  idea.combinations-that-fit.name: Combinations that fit
  idea.combinations.name: Combinations
  idea.common-cell: If every route between two numbers has the same number in the same cell, write it.
  idea.common-cell.name: Common cell
  idea.completed-line: A line that has all its shaded cells is otherwise unshaded, and one that needs every open cell is shaded.
  idea.completed-line.name: Completed line
  idea.completing-a-sum: When a sum has just one empty cell left, the other digits settle it.
  idea.completing-a-sum.name: Completing a sum
  idea.confined-0: If the 0 of a box must lie in one line, the two lack different digits. So a digit that one of them can hold only where they overlap is never lacking from the other.
  idea.confined-0.name: Confined 0
  idea.confined-run: Marked cells leave a run less room to slide. The cells that it covers wherever it lies are shaded.
  idea.confined-run.name: Confined run
  idea.connectivity: Where everything must hang together, keep the last link between two parts, and never shut one part in.
  idea.connectivity.name: Connectivity
  idea.corner-of-a-domino: If a shaded cell has two partners to choose from, a cell next to both is unshaded.
  idea.corner-of-a-domino.name: Corner of a domino
  idea.corner-of-an-island: If an island needs one more cell and has two to choose from, a cell next to both is sea.
  idea.corner-of-an-island.name: Corner of an island
  idea.corner-to-corner: 'Count the lines at a corner of a number: at least one, at most one, or exactly one. That limits its opposite corner, and the corner of the cell across the dot.'
  idea.corner-to-corner.name: Corner to corner
  idea.counting: Count what a line or region still needs, and compare it with what the rest of it can or must give.
  idea.counting-empty-cells: A line has a fixed number of empty cells. Once it has them, the rest hold letters; and if only that many can be empty, they are.
  idea.counting-empty-cells.name: Counting empty cells
  idea.counting-steps: A missing number is no more steps from a written one than the difference between them.
  idea.counting-steps.name: Counting steps
  idea.counting.name: Counting
  idea.crossing-runs: Where two runs cross, the cell holds a digit that both sums can use.
  idea.crossing-runs.name: Crossing runs
  idea.cut-off: No line may wall one end of a pair off from the other.
  idea.cut-off.name: Cut off
  idea.dead-end: A line must have a way on. Look where only one or two ways are left, and at what they force.
  idea.dead-end.name: Dead end
  idea.diagonal-3s: Two 3s that touch at a corner each take the two sides furthest from the other, even with a diagonal of 2s between them.
  idea.diagonal-3s.name: Diagonal 3s
  idea.diagonal-of-a-2: A cell that touches a 2 at a corner is unshaded, or the 2 would see both cells between.
  idea.diagonal-of-a-2.name: Diagonal of a 2
  idea.different-numbers: Never draw a step that would join the lines of two different numbers.
  idea.different-numbers.name: Different numbers
  idea.digit-locked-in-a-clue: If all the places for a digit in a row, column or box lie in one cage, line or dot, keep only the ways to fill it that use the digit there.
  idea.digit-locked-in-a-clue.name: Digit locked in a clue
  idea.digit-that-a-clue-must-hold: If every set of digits that fits a cage or line has some digit, and just one of its cells can take that digit, it goes there.
  idea.digit-that-a-clue-must-hold.name: Digit that a clue must hold
  idea.domino: A shaded cell with one possible partner left pairs with it, and a cell with none is unshaded.
  idea.domino.name: Domino
  idea.double-clue: Where a number is both a numbered room and a skyscraper clue, try each first digit. It places the number's own digit, and the rest must then show the right count of buildings.
  idea.double-clue.name: Double clue
  idea.duplicate-lines: A nearly full line must not be finished as a copy of another.
  idea.duplicate-lines.name: Duplicate lines
  idea.edge: A shaded cell near the end of a line belongs to the run at that end, which fixes how far that run reaches.
  idea.edge.name: Edge
  idea.empty-room: A line begins with 0 just when it lacks the digit of its numbered room, so each of the two settles the other.
  idea.empty-room.name: Empty room
  idea.equal-numbers-kept-apart: A region cannot take a cell that would make it too large, or set it beside another of its size.
  idea.equal-numbers-kept-apart.name: Equal numbers kept apart
  idea.equal-pair: One of two equal numbers side by side stays unshaded, so that number is shaded everywhere else in their line.
  idea.equal-pair.name: Equal pair
  idea.every-shape-of-a-region: Try each way to finish a region. Draw what all of them agree on.
  idea.every-shape-of-a-region.name: Every shape of a region
  idea.extended-pointing: Try a digit in each of its few places in a row, column or box. Whatever all of them rule out, by a chess move or any other rule, is ruled out.
  idea.extended-pointing.name: Extended pointing
  idea.factors-of-a-cage: List the sets of different digits that multiply to a cage’s number. A digit that is in none of them is ruled out.
  idea.factors-of-a-cage.name: Factors of a cage
  idea.few-ways: List the ways to satisfy one clue, and drop any that breaks a rule, as by cutting cells off. What all the others agree on is certain, in the cells next to them too.
  idea.few-ways.name: Few ways
  idea.filling-a-pocket: Try each way to fill a small pocket of empty cells, with new regions too. Draw what all of them agree on.
  idea.filling-a-pocket.name: Filling a pocket
  idea.finished-run: A stretch that is as long as its run can be has an unshaded cell at each end.
  idea.finished-run.name: Finished run
  idea.finishing-a-ship: See which of the missing ships can cover a ship cell. Mark what all of them agree on.
  idea.finishing-a-ship.name: Finishing a ship
  idea.first-digit: Beside a number above 1 that is both a numbered room and a skyscraper clue, the first digit is not 1, nor the number itself, nor so high that too few can be seen.
  idea.first-digit.name: First digit
  idea.first-letter: No other letter can stand in or before the first cell that may hold a clue’s letter.
  idea.first-letter.name: First letter
  idea.fitting: Try each tetromino that fits a room. Shade the cells that all of them cover, and leave those that none covers.
  idea.fitting-a-line: Try each way to finish a line with the digits that it lacks and no three alike. Write what all of them agree on.
  idea.fitting-a-line.name: Fitting a line
  idea.fitting-blocks: Try each block that could hold a cell, with its two halves of one shape. Draw what all of them agree on.
  idea.fitting-blocks.name: Fitting blocks
  idea.fitting.name: Fitting
  idea.fours: Any four cells in a line hold both colours. A few such lines can use up all that a room has of one.
  idea.fours.name: Fours
  idea.full-room: A 2 in a 1×3 room, or a 5 in a 3×3, only fits as a chequerboard from the room's corners. So it is with any room of odd sides that is more than half shaded.
  idea.full-room.name: Full room
  idea.gap-too-small: A gap that is shorter than every run which could lie there stays unshaded.
  idea.gap-too-small.name: Gap too small
  idea.growing-a-region: Cells that are known to share a region cannot repeat a digit, and the region must go on growing until it has its full size.
  idea.growing-a-region.name: Growing a region
  idea.half-domino: If a shaded cell must find its partner in its own room, that partner uses up one of the room's shaded cells.
  idea.half-domino.name: Half domino
  idea.hidden-buildings: A building behind a taller one is never seen, so the clue must make its count from the other heights.
  idea.hidden-buildings.name: Hidden buildings
  idea.hidden-pair: If two digits that a row, column or box must hold fit only two of its cells, those cells can hold no other digit.
  idea.hidden-pair.name: Hidden pair
  idea.hidden-quad: If four digits that a row, column or box must hold fit only four of its cells, those cells can hold no other digit.
  idea.hidden-quad.name: Hidden quad
  idea.hidden-single: If a row, column or box must hold a digit and has one place for it, it goes there.
  idea.hidden-single.name: Hidden single
  idea.hidden-triple: If three digits that a row, column or box must hold fit only three of its cells, those cells can hold no other digit.
  idea.hidden-triple.name: Hidden triple
  idea.high-and-low-sides: On a German whisper, high and low digits take turns. Once one cell is known to be high or low, so is every other.
  idea.high-and-low-sides.name: High and low sides
  idea.higher-and-lower-neighbours: A cell that must be higher than another is above that one’s lowest candidate, and keeps it below its own highest.
  idea.higher-and-lower-neighbours.name: Higher and lower neighbours
  idea.index-and-place: An indexer’s candidates match the places that are left for the digit that it points to. Rule out either, and the other goes too.
  idea.index-and-place.name: Index and place
  idea.inequality: The cell at a sign's point stays below the highest digit that the other can hold, and the other stays above the lowest that the first can hold.
  idea.inequality.name: Inequality
  idea.inside-and-outside: Crossing a line takes you from inside the loop to outside, or back. So a line lies between two neighbouring places just when they are on different sides.
  idea.inside-and-outside.name: Inside and outside
  idea.island: An island keeps clear of the others, grows through any cell without which it has too little room, and stops when it has its size.
  idea.island.name: Island
  idea.isolation: No bridge may complete a group of islands while others are still left out.
  idea.isolation.name: Isolation
  idea.jellyfish: If four rows must hold a digit, and its places there all lie in four columns, the rest of those columns cannot hold it. The same goes with rows and columns swapped.
  idea.jellyfish.name: Jellyfish
  idea.joining-a-cell-to-its-dot: A galaxy is in one piece, so it takes any cell without which a part of it cannot reach the dot.
  idea.joining-a-cell-to-its-dot.name: Joining a cell to its dot
  idea.just-enough-room: If an island’s number is all that its neighbours can take, draw every one of those bridges.
  idea.just-enough-room.name: Just enough room
  idea.lacking-digit: 'Note the one digit that each row, column and box lacks: it must hold all the others. Every digit is lacking from just one row, one column and one box.'
  idea.lacking-digit.name: Lacking digit
  idea.last-cell: When a count or a sum has one cell left, that cell makes up the difference.
  idea.last-cell.name: Last cell
  idea.last-cells: A row, column or region with just enough cells left uses them all.
  idea.last-cells.name: Last cells
  idea.last-of-a-digit: When a line lacks just one more of a digit, see where that must go to prevent three of the other in a row.
  idea.last-of-a-digit.name: Last of a digit
  idea.last-place: If something is needed and only one place is left for it, it goes there.
  idea.last-place.name: Last place
  idea.last-run: With one run left to place, every shaded cell that is left belongs to it.
  idea.last-run.name: Last run
  idea.least-and-greatest-sums: Add up the lowest digits that the cells of a sum can hold, and the highest, minding which cells must differ. A digit that would overshoot or fall short is ruled out.
  idea.least-and-greatest-sums.name: Least and greatest sums
  idea.leaving-room: Drop each route that leaves no way to fill another gap in the chain.
  idea.leaving-room.name: Leaving room
  idea.less-room: Where only one bridge can go, as to an island that lacks just one, there is less room than the numbers suggest. Count again what an island’s neighbours can take.
  idea.less-room.name: Less room
  idea.line-into-a-1: A line that must go on along a side of a 1 uses it up, and the two far sides stay empty. So it is with any number that needs only one more line.
  idea.line-into-a-1.name: Line into a 1
  idea.line-into-a-3: A line that reaches a corner of a 3 turns along it, and the two far sides are lines. So it is with any number that can spare only one more side.
  idea.line-into-a-3.name: Line into a 3
  idea.line-of-numbers: What two neighbouring numbers force is handed on along a line of 2s between them.
  idea.line-of-numbers.name: Line of numbers
  idea.line-of-sight: Try a height in a cell, and count the most and the fewest buildings that the clue could then see. If its number is out of reach, strike that height.
  idea.line-of-sight.name: Line of sight
  idea.line-out-of-a-corner: If a number takes exactly one of the two sides at a corner, one line leaves that corner.
  idea.line-out-of-a-corner.name: Line out of a corner
  idea.loop-avoidance: If one diagonal in a cell would close a loop, draw the other.
  idea.loop-avoidance.name: Loop avoidance
  idea.matching-cells: 'Cells that must hold the same digit share their candidates: what is ruled out of one is ruled out of the other.'
  idea.matching-cells.name: Matching cells
  idea.meeting-at-a-0: Units that meet in a 0 lack different digits. So what one of them lacks, the others must hold; and two that lack the same digit have no 0 where they meet.
  idea.meeting-at-a-0.name: Meeting at a 0
  idea.missing-tallest: Where one building is seen, the tallest in the line stands first. That is the highest digit, or the next highest if the line lacks it.
  idea.missing-tallest.name: Missing tallest
  idea.naked-pair: If two cells of a row, column or box have only two candidates in all, no other cell there can hold those digits.
  idea.naked-pair.name: Naked pair
  idea.naked-quad: If four cells of a row, column or box have only four candidates in all, no other cell there can hold those digits.
  idea.naked-quad.name: Naked quad
  idea.naked-single: If all digits but one are ruled out of a cell, it holds that one.
  idea.naked-single.name: Naked single
  idea.naked-triple: If three cells of a row, column or box have only three candidates in all, no other cell there can hold those digits.
  idea.naked-triple.name: Naked triple
  idea.needed-digit: A digit that is in every set left to a run, and fits only one of its cells, goes there.
  idea.needed-digit.name: Needed digit
  idea.neighbouring-numbers: Numbers side by side share cells. What one takes from those cells limits what is left for the other.
  idea.neighbouring-numbers.name: Neighbouring numbers
  idea.nested-bends: Unless it holds a number, the cell inside a bend bends the same way, or there would be a second solution.
  idea.nested-bends.name: Nested bends
  idea.no-2×2: Drop each placing of a tetromino that would complete a shaded 2×2 block.
  idea.no-2×2.name: No 2×2
  idea.no-detour: 'Where two parts of one pair’s line lie side by side, join them: a way round would be a second solution.'
  idea.no-detour.name: No detour
  idea.no-free-partner: A cell is unshaded if each of its possible partners lies next to a shaded cell already.
  idea.no-free-partner.name: No free partner
  idea.no-middle-digit: A digit that is too near the middle to have any partner cannot be on a whisper line. With the digits 1 to 9, a German whisper never holds a 5.
  idea.no-middle-digit.name: No middle digit
  idea.no-room-for-a-domino: A room that needs one more shaded cell cannot hold both halves of a new domino.
  idea.no-room-for-a-domino.name: No room for a domino
  idea.no-room-to-turn: The loop cannot pass a white pearl in a direction in which it would have to run straight on through both of the cells next to it.
  idea.no-room-to-turn.name: No room to turn
  idea.no-ship-fits: A cell where none of the missing ships fits is water.
  idea.no-ship-fits.name: No ship fits
  idea.no-u-turn: 'A line never runs round three sides of a square of four cells: the short cut would be a second solution.'
  idea.no-u-turn.name: No U-turn
  idea.number-in-a-corner: 'Where nothing else can reach a corner of a cell, the loop takes both sides there or neither: both for a 3, and neither for a 1.'
  idea.number-in-a-corner.name: Number in a corner
  idea.numbered-room: The first digit points at the number’s own cell. Strike a first digit that points where the number cannot go, and strike the number from every cell that none can point at.
  idea.numbered-room.name: Numbered room
  idea.offset-pairs: 'A cell is unshaded if two of its neighbours have repeats that share a side: shading it would shade both repeats.'
  idea.offset-pairs.name: Offset pairs
  idea.one-more-to-see: The first building is always seen. If the clue has room for no other before those that are sure to be seen, the first must be taller than all between.
  idea.one-more-to-see.name: One more to see
  idea.one-of-two-is-shaded: If a number needs one of two neighbouring cells shaded, the loop cannot join those two.
  idea.one-of-two-is-shaded.name: One of two is shaded
  idea.one-to-spare: If an island has room for just one bridge more than its number, it has at least one wherever it has room for two.
  idea.one-to-spare.name: One to spare
  idea.one-way-out: A region that is too small, and has only one cell to grow into, takes that cell.
  idea.one-way-out.name: One way out
  idea.only-light: If only one place is left from which a cell can be lit, a bulb goes there.
  idea.only-light.name: Only light
  idea.only-neighbour: A missing number touches the numbers before and after it. If one empty cell does that, it goes there.
  idea.only-neighbour.name: Only neighbour
  idea.only-number: If only one missing number can reach a cell, it goes there.
  idea.only-number.name: Only number
  idea.only-one-dot-fits: A cell can join a galaxy only if the cell opposite its dot is free to join too. Often just one dot passes that test.
  idea.only-one-dot-fits.name: Only one dot fits
  idea.only-one-galaxy-reaches: If only one galaxy can grow as far as a cell, it takes that cell and the one opposite.
  idea.only-one-galaxy-reaches.name: Only one galaxy reaches
  idea.only-one-neighbour: A cell with one neighbour left makes a domino with it.
  idea.only-one-neighbour.name: Only one neighbour
  idea.only-one-number-reaches: Every cell is in a rectangle. If only one number can reach a cell, its rectangle covers it.
  idea.only-one-number-reaches.name: Only one number reaches
  idea.only-one-place: Every domino is used, so one that fits in only one place lies there.
  idea.only-one-place.name: Only one place
  idea.only-route: If only one route of the right length joins two numbers, write the numbers between along it.
  idea.only-route.name: Only route
  idea.out-of-reach: A cell that no clue can stretch to stays outside every run or island.
  idea.out-of-reach.name: Out of reach
  idea.overlap: Push a run as far as it goes each way. The cells that it covers both times are shaded.
  idea.overlap.name: Overlap
  idea.packing: Count the ways in which a clue can be met in the room that it has, and keep what they share.
  idea.packing.name: Packing
  idea.pair: Two equal digits side by side have the other digit at both ends.
  idea.pair.name: Pair
  idea.pairing: A tent with one free tree belongs to that tree, and so does a tree’s only free tent. Neither can then serve another.
  idea.pairing.name: Pairing
  idea.pairs-on-a-dot: List the pairs of digits that a dot, an X or a V allows. A candidate with no partner left on the other side is ruled out.
  idea.pairs-on-a-dot.name: Pairs on a dot
  idea.parity: The loop leaves an area as often as it enters, so the loose ends in an area come in pairs.
  idea.parity.name: Parity
  idea.partners-on-a-line: A candidate on a line needs a partner in the next cell that the line’s rule allows. With none left, it is ruled out.
  idea.partners-on-a-line.name: Partners on a line
  idea.pearl-at-the-edge: The loop runs along the edge through a white pearl there. A black pearl on the edge, or one cell in, sends a leg away from it.
  idea.pearl-at-the-edge.name: Pearl at the edge
  idea.placing: List the ways to finish one row, column or region. A cell that they all use is taken, and one that they all rule out is empty.
  idea.placing.name: Placing
  idea.pointing: If a box must hold a digit, and its places for it all lie in one row or column, the rest of that line cannot hold the digit.
  idea.pointing-from-a-clue: If every way to meet a clue uses some digit, no cell that sees all of that digit’s places there can hold it.
  idea.pointing-from-a-clue.name: Pointing from a clue
  idea.pointing.name: Pointing
  idea.reach-of-a-clue: Only empty cells come before a clue’s letter, and a line has few of those, so the letter lies near the edge.
  idea.reach-of-a-clue.name: Reach of a clue
  idea.reaching-out: Every tetromino must touch another, so drop each placing that cannot.
  idea.reaching-out.name: Reaching out
  idea.renban-range: A renban line of three cells stays within 2 of any digit on it, one of four within 3, and so on. It cannot reach across a digit that it has no place for.
  idea.renban-range.name: Renban range
  idea.repeat-in-a-corner: The two neighbours of a corner cell are never both shaded, as they would cut it off. Equal numbers in a corner must be shaded with that in mind.
  idea.repeat-in-a-corner.name: Repeat in a corner
  idea.room-before-the-highest: Work out how many cells the sum can take, and with which digits. The highest digit comes straight after them.
  idea.room-before-the-highest.name: Room before the highest
  idea.room-between-the-circles: One circle of a between line is below all its digits, and the other above them all. They must be far enough apart for the different digits that the line needs.
  idea.room-between-the-circles.name: Room between the circles
  idea.room-for-a-rectangle: Try each rectangle that a number has room for. The cells that all of them cover are its own.
  idea.room-for-a-rectangle.name: Room for a rectangle
  idea.room-for-listed-digits: If some digits of a quadruple have just as many cells as they need, those cells can hold nothing else.
  idea.room-for-listed-digits.name: Room for listed digits
  idea.room-for-the-longest-ship: A long ship fits in few places. If there are just as many places as ships, they lie there.
  idea.room-for-the-longest-ship.name: Room for the longest ship
  idea.room-to-climb: A tall building cannot stand close to a large clue, since too few taller ones would be left to see behind it.
  idea.room-to-climb.name: Room to climb
  idea.room-to-grow: A region takes any cell without which it has too little room.
  idea.room-to-grow.name: Room to grow
  idea.round-the-polygon: A closed line must come back to its first digit. Follow each digit’s partners round it, and keep only the digits that complete the round.
  idea.round-the-polygon.name: Round the polygon
  idea.round-the-rim: Each colour has at most one stretch of the rim, or one of them would be split in two.
  idea.round-the-rim.name: Round the rim
  idea.routes-through-a-room: The loop passes through a room once, so list its routes from door to door. What they all share is certain.
  idea.routes-through-a-room.name: Routes through a room
  idea.rule-of-45: Every row, column and box has the same sum, which is 45 with the digits 1 to 9. Compare it with the cages there to get the sum of the cells left over (innies) or sticking out (outies).
  idea.rule-of-45-over-several-units: Add up two or more neighbouring rows, columns or boxes, and compare that with their cages. The cages that cross between them no longer get in the way.
  idea.rule-of-45-over-several-units.name: Rule of 45 over several units
  idea.rule-of-45.name: Rule of 45
  idea.run-of-signs: Where signs lead on from each other, the digits rise all along the run. Each cell must leave a digit for every cell below it and above it.
  idea.run-of-signs.name: Run of signs
  idea.same-domino-either-way: If a cell makes the same domino with each neighbour left to it, that domino lies nowhere else.
  idea.same-domino-either-way.name: Same domino either way
  idea.same-shape: Once a room’s shape is known, drop each placing of that shape next door which would touch it.
  idea.same-shape.name: Same shape
  idea.sandwich: A cell between two equal digits holds the other digit.
  idea.sandwich-crusts: Work out how many cells a sandwich sum can take. The lowest and the highest digit stand that far apart, so a large sum keeps them out of the middle.
  idea.sandwich-crusts.name: Sandwich crusts
  idea.sandwich-filling: For each place that a sandwich can take, list the sets of digits that make its sum. The other digits must fit outside it.
  idea.sandwich-filling.name: Sandwich filling
  idea.sandwich.name: Sandwich
  idea.shared-cell: If every place left for a domino covers one cell, no other domino can use that cell.
  idea.shared-cell.name: Shared cell
  idea.short-look-ahead: Try a digit on or near a clue, and check it against that clue and the few rows, columns or boxes around it. If they cannot all be filled, it is wrong.
  idea.short-look-ahead.name: Short look-ahead
  idea.single-clue.name: One rule at a time
  idea.single-loop: Never join the two ends of one line while another line, or a clue, would be left out.
  idea.single-loop.name: Single loop
  idea.sizes-differ: Once an island’s size is known, strike that size from the rooms next door.
  idea.sizes-differ.name: Sizes differ
  idea.small-room: A cell is unshaded if it would make a group of three however the room beside it is filled.
  idea.small-room.name: Small room
  idea.spacing: A digit keeps its twins away along its row and column, for as many cells as it says.
  idea.spacing.name: Spacing
  idea.staircase: A clue that sees every building has them in rising order.
  idea.staircase.name: Staircase
  idea.sums-taken-together: Where two or more arrows or other sums run through one row, column or box, they cannot all have its lowest digits, or its highest. Add them up, and bound the whole.
  idea.sums-taken-together.name: Sums taken together
  idea.supposition: Try a value, and follow what it forces. If that breaks a rule, it is wrong.
  idea.supposition.name: Supposition
  idea.swordfish: If three rows must hold a digit, and its places there all lie in three columns, the rest of those columns cannot hold it. The same goes with rows and columns swapped.
  idea.swordfish.name: Swordfish
  idea.taking-turns: Where kinds of digits take turns along a line, they keep one order. Find the kind of one cell, and you know it for every second cell, or every third if there are three kinds.
  idea.taking-turns.name: Taking turns
  idea.tallest-first: A clue of 1 stands next to the tallest building.
  idea.tallest-first.name: Tallest first
  idea.target-combinations: List the sets of digits that make a cage's target. A digit that is in none of them can stand nowhere in the cage.
  idea.target-combinations.name: Target combinations
  idea.the-same-few-digits: If a diagonal holds only three different digits, each box on it has all three there. A digit that one box cannot put on it is ruled out of the whole diagonal.
  idea.the-same-few-digits.name: The same few digits
  idea.thermometer-range: Count up from the bulb with the lowest digits that fit, and down from the tip with the highest. Each cell lies between its two counts.
  idea.thermometer-range.name: Thermometer range
  idea.three-corners: If just three corners of a 2×3 block are alike, the fourth shares its colour with the cell next to it on the long side.
  idea.three-corners.name: Three corners
  idea.three-in-a-line: Of three equal numbers side by side, the two outer ones are shaded.
  idea.three-in-a-line.name: Three in a line
  idea.three-white-pearls: The loop crosses three or more white pearls in a row one by one, never along the row.
  idea.three-white-pearls.name: Three white pearls
  idea.tight-corner: An unshaded cell with no circle needs two ways out, and those must not complete an unshaded 2×2 block.
  idea.tight-corner.name: Tight corner
  idea.too-large-to-be-true: 'A number is a lie if it is 2 or more in a corner, 3 or more on the edge, or 5 or more anywhere: so many knaves would share a side, or wall it in.'
  idea.too-large-to-be-true.name: Too large to be true
  idea.trying-a-rectangle: Drop a rectangle that would leave another number no room, or a cell out of every number’s reach.
  idea.trying-a-rectangle.name: Trying a rectangle
  idea.trying-combinations: Try a candidate in its cell. If the other cells of the run cannot then make the sum, strike it.
  idea.trying-combinations.name: Trying combinations
  idea.two-cells-left: When two cells must make a sum, a candidate of one needs its partner in the other.
  idea.two-cells-left.name: Two cells left
  idea.two-clues: Where two clues share cells, what one of them needs there limits the other.
  idea.two-clues.name: Two clues
  idea.two-neighbours: A cell that is tied to two cells which see each other needs two different partners. So a digit with only one, such as 4 or 6 on a German whisper, cannot go there.
  idea.two-neighbours.name: Two neighbours
  idea.two-rooms: Drop each placing of a tetromino that leaves none for the room next door.
  idea.two-rooms.name: Two rooms
  idea.two-ways-out: A cell with only two ways out is shaded or passed through, so both of those neighbours are unshaded.
  idea.two-ways-out.name: Two ways out
  idea.unique-combination: Some sums can be made in only one way, as 17 in two cells is 8+9. Their cells hold no other digit.
  idea.unique-combination.name: Unique combination
  idea.unmarked-neighbours: Where a rule forbids some pairs of neighbours, every plain side is a clue. A candidate is ruled out if it makes a forbidden pair with every candidate next door.
  idea.unmarked-neighbours.name: Unmarked neighbours
  idea.way-out-across-a-wall: If one of a cell's only two ways out crosses a wall, the cell beyond is on the loop, whether or not the first one is.
  idea.way-out-across-a-wall.name: Way out across a wall
  idea.way-to-the-edge: Every shaded cell needs a shaded path to the edge. Keep its last way out, and leave unshaded what has none.
  idea.way-to-the-edge.name: Way to the edge
  idea.wherever-the-ship-lies: Try each place that is left for a ship. Mark what all of them agree on.
  idea.wherever-the-ship-lies.name: Wherever the ship lies
  idea.whole-line: Try each way to lay all the runs of a line. Mark what all of them agree on.
  idea.whole-line.name: Whole line
  idea.x-sum-lengths: The first digit of an X-sum is both its length and a part of it. Try each, and see which sets of digits make up the rest.
  idea.x-sum-lengths.name: X-sum lengths
  idea.x-wing: If two rows must hold a digit, and its places there all lie in two columns, the rest of those columns cannot hold it. The same goes with rows and columns swapped.
  idea.x-wing.name: X-wing
  in-out.needed: the loop must visit {cell}, which has {n|no way|only one way|only two ways} in or out
  in-out.shut: there is no way through {cell}
  innies.differ: '{cells} must differ ({unit})'
  innies.in: that leaves {gap} for {innies}
  innies.less: that puts {gap} more in {outies}, sticking out, than in {innies}, left over
  innies.more: that puts {gap} more in {innies}, left over, than in {outies}, sticking out
  innies.out: the extra {gap} is in {outies}, which {outies|sticks|stick} out
  innies.same: that puts as much in {innies}, left over, as in {outies}, sticking out
  innies.sums: '{units} {units|sums|sum} to {whole}, and the {cages|cage|cages} at {cages} {cages|makes|make} {caged}'
  is.0: '{who} {who|is 0|are 0s}'
  is.1: '{who} {who|is 1|are 1s}'
  is.a border: '{who} {who|is a border|are borders}'
  is.a bulb: '{who} {who|is a bulb|are bulbs}'
  is.a doubler: '{who} {who|is a doubler|are doublers}'
  is.a halver: '{who} {who|is a halver|are halvers}'
  is.a knave: '{who} {who|is a knave|are knaves}'
  is.a knight: '{who} {who|is a knight|are knights}'
  is.a mine: '{who} {who|is a mine|are mines}'
  is.a negator: '{who} {who|is a negator|are negators}'
  is.a nullifier: '{who} {who|is a nullifier|are nullifiers}'
  is.a ship cell: '{who} {who|is a ship cell|are ship cells}'
  is.a star: '{who} {who|is a star|are stars}'
  is.a tent: '{who} {who|is a tent|are tents}'
  is.a triangle: '{who} {who|is a triangle|are triangles}'
  is.a tripler: '{who} {who|is a tripler|are triplers}'
  is.black: '{who} {who|is black|are black}'
  is.empty: '{who} {who|is empty|are empty}'
  is.falling (\): '{who} {who|is falling (\)|are falling (\)}'
  is.grass: '{who} {who|is grass|are grass}'
  is.joined: '{who} {who|is joined|are joined}'
  is.land: '{who} {who|is land|are land}'
  is.not a doubler: '{who} {who|is not a doubler|are not doublers}'
  is.not a halver: '{who} {who|is not a halver|are not halvers}'
  is.not a negator: '{who} {who|is not a negator|are not negators}'
  is.not a nullifier: '{who} {who|is not a nullifier|are not nullifiers}'
  is.not a tripler: '{who} {who|is not a tripler|are not triplers}'
  is.not joined: '{who} {who|is not joined|are not joined}'
  is.on a path: '{who} {who|is on a path|are on a path}'
  is.on the loop: '{who} {who|is on the loop|are on the loop}'
  is.open: '{who} {who|is open|are open}'
  is.rising (/): '{who} {who|is rising (/)|are rising (/)}'
  is.safe: '{who} {who|is safe|are safe}'
  is.sea: '{who} {who|is sea|are sea}'
  is.shaded: '{who} {who|is shaded|are shaded}'
  is.unshaded: '{who} {who|is unshaded|are unshaded}'
  is.unused: '{who} {who|is unused|are unused}'
  is.water: '{who} {who|is water|are water}'
  is.white: '{who} {who|is white|are white}'
  island: the island of {clue}
  island.complete: '{island} is complete'
  island.cramped: '{island} needs {more} and has too little room without {cells||any one of }{cells}'
  island.exit: '{island} needs {more} and has only one way to grow'
  island.join: '{land} at {cells} would join {clue} to {rival}'
  island.large: '{island} has {cells}'
  island.last: the island of {clue} ends with {exits}, and {land} at {cells} would join it either way
  island.shared: '{clues} are on one island'
  island.small: '{island} has no room for {cells}'
  island.stray: no number’s island can reach the {land} at {cells}
  island.swell: '{land} at {cells} would make {island} too large'
  island.unfit: '{island} can neither take nor touch {cells}'
  island.unreached: no island can reach {cells}
  joins: if shaded, {cell} has {ends|one or|exactly} two shaded neighbours
  joins.broken: the shaded {cell} has too {many|many|few} shaded neighbours
  joins.subject: the way through {cell}
  killer-product.called: the cage at {first}
  killer-product.demands: '{clue} multiplies to {value}'
  killer.called: the cage at {first}
  kinds.alike: '{known} and {other} are both {kind} rooms'
  kinds.joined: the loop joins {known} to {other}, and both are {kind} rooms
  kinds.like: like marks are never joined across a wall
  kinds.next: the loop joins {other} to {known}, which is a {kind} room
  kinds.wall: the wall between {rooms}
  kropki-dot.called: the grey dot between {cells}
  kropki-dot.demands: the digits on {clue} differ by 1, or one is twice the other
  lacking: the digit that {unit} lacks
  lacking.all: the digits lacking from each {kind}
  lacking.among: '{unit} can lack only {lacks:or}, so it must hold {digit:a}'
  lacking.cause: '{unit} lacking {digit}'
  lacking.each: each {kind} lacking a different digit
  lacking.has: '{unit} lacks {digit}, yet has one in {cell}'
  lacking.is: '{who} {who|lacks|each lack} {digits:or}'
  lacking.is-not: '{who} must hold {digits}'
  lacking.known: '{unit} is known to hold {digit:a}'
  lacking.last: '{unit} must hold {rest}, so it lacks {digit}'
  lacking.no-place: '{unit} has no place left for {digit:a}, so it lacks {digit}'
  lacking.none: no {kind} can lack {digit}
  lacking.nowhere: no place in {unit}
  lacking.only: no other {kind} can
  lacking.other: '{unit} lacks {lacks}, so it must hold {digit:a}'
  lacking.same: '{units} both lack {digit}'
  lacking.some: some {kind} must lack {digit}, and only {unit} still can
  lacking.taken: '{digit} is already lacking from {rival}, so {unit} must hold it'
  lacking.two: '{unit} has to lack {digits} at once'
  lacking.where: among {notes}
  last-cell: only {cell} is still empty in {unit}, so it is {digit}
  last-cell.there: only {cell} is still empty there, so it is {digit}
  layers.means: with what is known of those cells, that means {facts}
  letters.all-gaps: '{unit} already has its {gaps}'
  letters.forced: no other place in {unit}
  letters.full: '{unit} has only as many cells as letters'
  letters.gaps: '{unit} needs {gaps}, and only {cells} can be empty'
  letters.many-gaps: '{unit} has too many empty cells'
  letters.no-gap: '{unit} needs {gaps}, and has no place for one'
  letters.none: '{unit} has no place for {digits:a}'
  letters.set: '{name}: in {unit}, {digits} fit only {cells}'
  letters.single: '{name}: the only place for {digits:a} in {unit} is {cells}'
  letters.twice: '{unit} has {digit:a} in both {cells}'
  liar.apart: no two {liars} share a side
  liar.both-true: '{clues} are both true'
  liar.caught: '{clue} is {liar} telling the truth, with {exactly} in its domain'
  liar.cleared: its neighbours are {honest}
  liar.corner: a corner’s domain holds at most {n}, so {clue} cannot be true
  liar.count: its domain must not hold exactly {claim:word}, and it holds {have:word} without {rest}
  liar.exactly: '{n||exactly |exactly }{n}'
  liar.holds: it holds {have:word} so far, itself included
  liar.if-false: if it is {liar}, {then:; }
  liar.if-full: if {clue} is true, it {n|allows|already has its|already has its} {n}
  liar.if-true: if {clue} is true, it needs {n} from {cells}{crowded|, no two sharing a side|}
  liar.lies: '{clue} lies, so its domain must not hold {exactly}'
  liar.no-lie: if {clue} were {liar}, {beside}{beside|| would be | would be }{honest}{beside|| and | and }its domain would hold {exactly}, itself included, so it would be telling the truth
  liar.no-room: there is room for {n||only |only }{n} around {clue}{crowded|, as no two may share a side|}, so it cannot be true
  liar.over: '{clue} already touches {n}, so it cannot be true'
  liar.too-large: '{first} claims more knaves than fit round it with no two sharing a side'
  liar.true: the true {claim} at {cell}
  liar.walled-in: if {first} were true, its knaves could only be those that wall it in
  liar.yet: yet as {liar} it would be telling the truth
  light.bulbs: the {n|bulb|bulbs} at {cells}
  light.choice: '{cell} is still dark, and needs a bulb at {places}'
  light.clash: the bulbs at {cells} shine on each other
  light.dark: nothing can light {cell}
  light.itself: no other cell can light {cell}
  light.lights: '{who} {n|lights|light} {lit}, where no other bulb can go'
  light.only: only {source} can still light {cell}
  light.they: '{n|it|they}'
  line.every: in every way to fit them without three alike together, {it}
  line.last: to avoid three alike together, the {digit} must go in {places}
  line.more: '{n:word} more {digit}{n||s}'
  line.needs: '{line} needs {lacks}'
  line.unfit: '{needs}, which cannot fit without three alike together'
  list: '{most:, } {word} {last}'
  list.nested: '{most:, }, and {last}'
  list.short: '{items: }'
  listed.full: that leaves no room for another digit
  listed.room: only {cells} can take the {listed}
  little-killer.called: the diagonal from {first}
  little-killer.demands: '{clue} sums to {value}'
  lockout.called: the lockout line at {first}
  lockout.demands: the diamonds of {clue} differ by at least {value}, and its other digits lie outside them
  look-and-say.called: the cage at {first}
  look-and-say.demands: '{clue} holds {pairs}'
  look-and-say.pair: the digit {digit} in exactly {cells}
  loop.avoids: '{loop} avoids {avoided}'
  loop.branches: the loop branches
  loop.branches-at: the loop branches at {point}
  loop.closed: the loop is closed and there may be no other
  loop.corner: the {end} corner of {cell}
  loop.dead-end: the loop comes to a dead end at {point}
  loop.early: the line through {point} closes into a loop and leaves the rest out
  loop.follows: with no branches or dead ends, {it}
  loop.no-branch: there can be no branch at {point}
  loop.no-dead-ends: the loop cannot enter a dead end
  loop.no-way: '{point} is a dead end'
  loop.none: no loop is left to draw
  loop.one-way: there is only one way on from {point}
  loop.sides: '{sides|all sides|the |the }{sides} of {cells}'
  loop.takes: '{loop} takes {taken}'
  loop.takes-avoids: '{loop} takes {taken}, and avoids {avoided}'
  loop.would-close: a line along {edges} would close the loop early and leave other lines out, so the loop avoids {edges|it|them}
  loop.would-finish: a line along {edge} would finish the loop without satisfying {clue}, so the loop avoids it
  lunchbox.called: the lunchbox at {first}
  lunchbox.demands: the digits between the lowest and the highest on {clue} sum to {value}
  magic: all lines of the magic square have the same sum
  magic.three: each line of the magic square sums to three times {middle}
  marked.both: '{cells} cannot be two {things} with the same digit'
  marked.demand: no two {things} hold the same digit
  marked.subject: no digit twice among the {things}
  marked.twice: '{cells} are two {things} with the same digit'
  marks.kind: '{room} is a {kind} room'
  marks.mixed: the loop cannot visit all of one kind, and only that, in {room}
  marks.only: '{room} holds no {kind}'
  marks.seen: the loop {does} {mark}
  marks.unlike: a moon and a sun in one room are never joined
  maximum.called: the maximum at {first}
  maximum.demands: '{clue} is higher than its unmarked neighbours'
  middle.edge: '{who} lies on the edge, and its ship must run along it'
  middle.stuck: '{who} cannot go on to two opposite sides'
  middle.water: '{who} has water at {water}, and must go on the other way'
  minimum.called: the minimum at {first}
  minimum.demands: '{clue} is lower than its unmarked neighbours'
  missing-tallest: '{clue} sees only the tallest building of {unit}: {cell} is {n}, or else it is {first} and {unit} lacks {n}'
  mixed-block: the 2×2 block at {cell} needs {digits:a}
  modular.by: the remainders on division by {n} take turns along {clue}
  modular.called: the modular line at {first}
  modular.demands: the three remainders on division by 3 take turns along {clue}
  nabner.called: the nabner line at {first}
  nabner.demands: any two digits on {clue} differ by at least 2
  naked: '{name}: {where}, {cells} can only be {digits}, in some order'
  naked-single: 'naked single: every digit but {digit} is ruled out of {cell}'
  naked-single.filled: 'naked single: {cell} cannot be empty, and every letter but {digit} is ruled out'
  naked-single.gap: no letter can go in {cell}, so it is empty
  needed.place: just one of its cells can take {needed|the|each of} {needed}
  negative-ratio: neighbours with no dot between them cannot be in a black dot’s ratio
  negative-sum: neighbours with no {letter} between them cannot sum to {total}
  negative-xv: neighbours with no X or V between them cannot sum to 5 or 10
  neighbour-sum.demands: '{clue} is the sum of its neighbours'
  neighbours.two: '{ends} must differ ({unit}), but {struck:a} in {middle} would not leave two different digits for them'
  network.closed: a group of islands is complete and cut off from the rest
  network.cut: '{who} {who|is|are} cut off from the rest'
  network.few: the {count|island|islands} at {cells}
  network.group: '{reason} and cut off their group of {n:word} islands'
  network.isolates: a {n|single|double} bridge between {ends} would complete both
  network.many: the {count:word} islands that include {cell}
  network.pair: '{reason} and cut them off from the rest'
  network.twins: a {n|single|double} bridge between two {n}s would cut them off
  network.way: '{who} {who|has|have} only one way to reach the rest'
  no-digit: nothing is left for {cell} ({unit})
  no-operation: Where a larger cage shows no operation, it may be any of the four.
  no-place: '{unit} has no place for {digit:a}'
  non-consecutive: neighbours with no dot between them cannot differ by 1
  numbered-rooms.demands: as a numbered room, {clue} means that {first} counts the cells up to the {value}
  odd-in-box.demands: '{clue} counts the odd digits that touch it and share its region'
  odd-neighbours.demands: '{clue} counts the odd digits around it'
  odd.called: the grey circle at {first}
  odd.demands: '{clue} holds an odd digit'
  on-loop.no: '{who} {who|is|are} off the loop'
  on-loop.yes: '{who} {who|is|are} on the loop'
  one-cell: A cage of one cell simply holds its number.
  one-five-nine: '{cell} names the column in which its row holds the {digit}'
  only-place: no other place in {unit}
  or: or
  outline: '{idea} ({source}): {facts}'
  outline.suppose: 'suppose {guess}, and follow it through {spots}: a rule breaks'
  outside.broken: '{cell} is shaded, and lies inside the loop'
  outside.must: the shaded cell at {cell} must lie outside the loop
  outside.would: if shaded, {cell} would lie inside the loop
  overlap: '{names} both bear on {spots}'
  overlap.agree: every way to satisfy both {names} agrees that {facts}
  overlap.all: in all {n:word} ways to fill those that suit both, {facts}
  overlap.allows: '{who} allows {things||at most |at most }{things} there'
  overlap.exactly: '{who} takes exactly {things} there'
  overlap.needs: '{who} needs at least {things} there'
  overlap.suits: 'to suit both, the {things} among those must be: {ways:, or }'
  overlap.ways: in the one way to fill those that suits both, {facts}
  packing.few: '{needs}, with {apart}: {ways:, or }'
  packing.many: however they are fitted with {apart}, {facts}
  packing.none: '{needs}, and they do not fit with {apart}'
  packing.one: '{needs}, and with {apart} there is only one way to fit them'
  pairs.apart: different numbers must not be joined
  pairs.cut: '{clues} are cut off from each other'
  pairs.done: every pair is joined
  pairs.loop: a line closes into a loop
  pairs.mixed: a path joins {clues}
  pairs.narrow: every route between {clues} shares a bottleneck
  pairs.no-loop: no line may close a loop
  pairs.only: they can only be {pairs:, or }
  palindrome.called: the palindrome at {first}
  palindrome.demands: '{clue} reads the same from either end'
  parity-dot.called: the square between {cells}
  parity-dot.demands: one digit on {clue} is odd and the other even
  parity-line.called: the parity line at {first}
  parity-line.demands: odd and even digits take turns along {clue}
  parity.area: the unfinished area of {size:word} {size|cell|cells} at {cell} holds {n:word} loose {n|end|ends}, and its only way out is {step}
  parity.pairs: ends must pair up
  partner.has: '{cell} has its domino'
  partner.none: '{cell} has no neighbour left to pair with'
  partner.one: '{cell} has one neighbour left to pair with, so {domino} lies at {place}'
  partner.two: '{cell} lies in two dominoes'
  partners.known: '{known}, and {each:, while }'
  partners.none: '{each:, and }, but {other} can hold no such partner'
  partners.of: '{digit:a} goes {partners|with nothing|only with |only with }{partners:or}'
  parts.shown: the clues in the grid show that {facts}
  path.branches: '{n|a path branches|there can be no branch|} at {who}'
  path.dead-end: '{who} is a dead end'
  path.follows: with no branches or dead ends, {facts}
  path.one-line: '{who} can have only one line'
  path.one-way: there is only one way on from {who}
  path.ways: '{who} has {n|no|only one|} way out'
  paths.avoids: '{steps} {n|is|are} unused'
  paths.takes: a line runs along {steps}
  pearls.between: a leg from {first} between {second} and {third} would make the loop pass both alongside it, and one of them would run into the other leg
  pearls.black-edge: '{first} has no room for a leg of two cells towards the edge'
  pearls.blocked: a straight leg going {ways:or} from {clue} would run into {lines}
  pearls.facing: a leg from {first} would run on through {second} and {third}, with no turn next to the nearer one
  pearls.no-turn: a line passing {clue} {way} would have to run straight on through both {sides}, with no turn
  pearls.three-whites: a line along {first}, {second} and {third} could not turn next to the middle one
  pearls.two-blacks: a leg from {first} cannot run straight through {second}, nor back
  pearls.white-edge: '{first} lies on the edge, and cannot be crossed towards it'
  place.at: at {it}
  place.for: for {it}
  place.of-each: place {number} of each {region}
  pointing: '{name}: the {digits} of {unit} is in {places}, and so in {other}'
  polygon.tried: 'follow the partners round {cells}: in every way that closes the line, {facts}'
  polygon.ways: the line closes only if {cells} read {ways}
  pool: '{sea}, a 2×2 pool'
  pool.nearly: '{sea} and must not become a pool'
  product-arrow.called: the product arrow at {first}
  product-arrow.demands: the digits along {clue} multiply to the number in its bulb
  product-cage.called: the cage at {first}
  product-cage.demands: '{clue} multiplies to {value}'
  product-line.called: the product line at {first}
  product-line.demands: the digits on {clue} multiply to {value}
  product.set: '{terms:×}'
  product.sets: the product can only be {sets}
  quadruple.called: the quadruple at {first}
  quadruple.demands: the cells around {clue} must hold {value}
  range: '{a} to {b}'
  ratio-dot.called: the grey dot between {cells}
  ratio-dot.demands: one digit on {clue} is {times} the other
  ratio.called: the black dot between {cells}
  ratio.demands: one digit on {clue} is {times} the other
  ratio.times: '{n} times'
  reach: '{why}, so {clue} lies no farther in than {cell}'
  reach.broken: '{said}; yet it is in {found}'
  reach.filled: '{cell} cannot be empty'
  reach.full: '{line} can have no empty cell'
  reach.gaps: '{line} can have only {gaps}'
  reach.used: '{line} can have only {gaps}, counting {cells}'
  recalled: since {known:, and }, it follows that {facts}
  region: region
  region-ahead.demands: the digit in {clue} counts the other cells of its region that it sees
  region-arrows.demands: the digit in {clue} counts the cells of its region that it sees
  region-count.called: the circle at {first}
  region-count.demands: the digit in {clue} counts itself and the cells of its region that touch it
  region-seen.called: the circle at {first}
  region-seen.demands: the digit in {clue} counts the cells of its region that it sees
  region-sum.called: the region sum line at {first}
  region-sum.demands: every stretch of {clue} has the same sum
  regions: regions
  regions-near.called: the circle at {first}
  regions-near.demands: the digit in {clue} counts the regions in and around its cell
  rellik-cage.called: the cage at {first}
  rellik-cage.demands: no digits of {clue} may make {value}, alone or together
  renban.called: the renban line at {first}
  renban.demands: '{clue} holds a run of consecutive digits'
  renban.run: '{low} to {high}'
  renban.runs: the run can only be {runs}
  repeats.corner-three: if {first} were unshaded, {second} and {third} would both be shaded, and cut it off
  repeats.corner-two: shading {cells} would leave {first} unshaded and {second} shaded, and cut off the corner
  repeats.offset: shading {cells} would leave {first} and {second} unshaded, and shade their repeats, {third} and {fourth}, which share a side
  repeats.pair: '{first} and {second} share a side, so one of them stays unshaded, and {third} repeats it'
  repeats.sandwich: '{clues:or} must be shaded, and {cells} lies between them'
  repeats.triple: '{clues} stand side by side: two must be shaded, and those may not share a side'
  rim.arcs: neither colour may be split, so each has one stretch of the rim
  rim.broken: '{cells} alternate in colour round the rim, which splits a colour'
  rim.stretch: '{colour} must run round the rim from {a} to {b} without passing {other}'
  ring.every: in all of them, {facts}
  ring.full: '{clue} has all its shaded cells'
  ring.none: there is no way to shade around {clue}
  ring.one: there is only one way to shade around {clue}
  ring.ways: there are {ways} to shade around {clue}
  ring.zero: nothing around {clue} is shaded
  room: the room of {clue}
  room-kind: '{who} {who|is a|are} {kind} {who|room|rooms}'
  room.at: the room at {cell}
  room.last: '{cell} is the last empty cell of its room, so it is {digit}'
  room.only-place: 'hidden single: the only place for {digit:a} in its room is {cell}, {why}'
  room.pointing: 'pointing: the {digit} of {room} is in {places}, and {n|either|each} of those is too close to {cells} for another {digit}'
  room.single: '{cell} is a room of one cell, so it is 1'
  rooms.barred: '{values:a} in {first} would point at {cells}, where no {n} fits'
  rooms.cases: '{cases||either }{cases:, or }'
  rooms.corner: '{first} takes one diagonal of its room, and the wrong one would cut off the grid''s corner'
  rooms.deny: '{value:a} in {first} would deny the {n} in {cell}'
  rooms.edge: '{first} zigzags through its room, and the wrong zigzag would cut off a cell on the edge'
  rooms.full: '{first} only fits in its room as a chequerboard, with no two sharing a side'
  rooms.itself: '{value:a} in {first} would point at itself, not at {n:a}'
  rooms.need: '{n:a} in {cells} would need {rooms:a} in {first}'
  rooms.none: '{first}, which means no {n} in the line'
  rooms.puts: '{first}, which puts the {n} in {cell}'
  rooms.second: '{value:a} in {first} would put a second {n} in {cell}'
  rooms.zero: '{value:a} in {first} would say that there is no 0'
  routes.few: '{n||only |only }{routes} through {room} {n|keeps|keeps|keep} the rules'
  row-indexer.called: the row indexer at {first}
  row-indexer.demands: '{clue} names the row in which its column holds the {index}'
  rule.broken: '{n|this rule|these rules} cannot be kept {place}: {quote}'
  rule.broken-again: '{which} cannot be kept {place}'
  rule.for: the rule for {spots}
  rule.forces: nothing else keeps {which} {place}
  rule.kept: to keep {rule} {place}, {facts}
  rule.named: the {n|rule|rules} {quote}
  rule.quote: “{rules:” and “}”
  rule.says: '{who} says: “{rule}”'
  rule.text: '{text:bare}'
  rule.that: '{rules|that rule|those rules}'
  rule.titled: the {title} rule
  run.across: the {total} across from {cell}
  run.added: '{digits:+}'
  run.and-so: '{first}, and so {facts}'
  run.because: from {source} we see that {facts}
  run.both: where they cross, only {digit:a} suits both
  run.broken: '{who} cannot be made'
  run.cells: '{who} has {cells}'
  run.crosses: the {state} run from {first} to {last} crosses two walls
  run.digits: '{need}, which can use only {digits}'
  run.down: the {total} down from {cell}
  run.fitting: '{need}, and their candidates allow only {sets:or}'
  run.hidden: 'more hidden singles follow in turn: {moves:, }'
  run.in-turn: then{moves||, in turn:} {moves:; }
  run.lacking: '{need}, which cannot use {digits:or}'
  run.last: 'last cell: {who} has {digits:+} so far, which leaves {owed}'
  run.last-candidate: nothing else is left
  run.many: '{need}, and their candidates allow at most {n:word} sets'
  run.needed: it needs the {digits}, which {digits|has|each have} one place
  run.owed: '{who} has its {digits} and needs {owed} more from {cells}'
  run.pairs: the candidates of {cells}, in that order, allow only {ways:or}
  run.sets: '{need}, which must be {sets:or}'
  run.since: since {known:, and }, it follows that {facts}
  run.then: '{first}, then {facts}'
  run.unsummed: run
  run.unused: none of them uses {digits:or} there
  run.would-cross: '{state:a} run from {first} to {last} would cross two walls'
  runs.all: the {n|run|runs} of {line}
  runs.alone: in {line}, {run} must cover {own}
  runs.broken: the runs of {line} no longer fit
  runs.done: '{line} already has all its shaded cells'
  runs.edge: in {line}, {run} must {verb} at {cell}
  runs.empty: '{line} has no runs'
  runs.every-way: every way to fit the runs of {line} around its marks shows that {facts}
  runs.exact: '{who} {n|fills|and the gaps between them fill} {room} exactly'
  runs.from: '{run} cannot begin before {cell}'
  runs.joins: in {line}, only {run} is left to cover both {ends}
  runs.just: '{line} needs every cell that is still open'
  runs.limits: the marks in {line} mean that {limits}
  runs.longest: the run at {cells} is complete, as {line} has no longer one {more|to place|left}
  runs.near: in {line}, {run} has no room {side} {cell} and must cover {own}
  runs.nth: the {nth} {length}
  runs.numbered: run {number}
  runs.overlap: 'overlap: {who} must lie in {room}, where {n|it|they} can slide by only {spare}'
  runs.placed: the marks in {line} leave {run} only {reach}
  runs.rest: '{runs} of {line}'
  runs.small: in {line}, every run left to place needs {n:word} cells or more
  runs.small-end: in {line}, {run} is the {which} run left to place and is too long for {gap}
  runs.the: the {length}
  runs.to: '{run} cannot reach past {cell}'
  runs.within: the marks in {line} keep {run} within {reach}
  same-difference.called: the same difference line at {first}
  same-difference.demands: neighbours on {clue} always differ by the same amount
  same-digits-cage.called: the cage at {first}
  same-digits-cage.demands: '{clue} holds the same digits as the cage at {other}'
  same-parity.called: the same parity line at {first}
  same-parity.demands: the digits on {clue} are all odd or all even
  same-sum-cage.called: the cage at {first}
  same-sum-cage.demands: '{clue} has the same sum as the cage at {other}'
  sandwich.demands: for {clue}, the digits between the 1 and the {top} sum to {value}
  sandwich.empty: that puts them side by side
  sandwich.ends: those two can only be in {pairs:, or }
  sandwich.sets: between them there can only be {sets}
  sandwich.sizes: that takes {sizes:or} {most|cell|cells} between them
  sandwich.try: try each place for the two, with the sums that fit
  scatter.apart: '{needs} in {where}, and they must not touch'
  scatter.around: the cells that touch {cells}
  scatter.around-and-rest: the cells that touch {cells}, and the other cells of {units},
  scatter.at-least: that must include at least {each}
  scatter.at-most: that can include at most {each}
  scatter.beside: '{cells} {cells|touches|touch} each of those'
  scatter.confined: '{who} {who|needs|need} just as many, and {who|has|have} no open cell elsewhere'
  scatter.count: '{n:word}'
  scatter.from: '{n:word}{units|| each} from {units}'
  scatter.held-down: '{who} adds {n|none|at most |at most }{bound} there'
  scatter.held-up: '{who} must add at least {n:word} there'
  scatter.however: however it is then filled, {facts}
  scatter.its-cells: its open cells
  scatter.last: '{needs} and has just {n:word} open {n|cell|cells}'
  scatter.lines: '{lines} {lines|needs|need} {things}'
  scatter.needs: '{who} needs {things}'
  scatter.no-fit: '{needs}, which cannot fit in {where} without touching'
  scatter.one-of: '{needs}, in {where}'
  scatter.open-around: the open cells that touch {cells}
  scatter.rest: the other cells of {units}
  scatter.short: '{needs} and has {n|no|only |only }{count} open {n|cells|cell|cells} left'
  scatter.supplied: only {who} can supply {n|it|them}, and that leaves {who|it|them} none to spare
  scatter.too-many: '{who} has {things}'
  scatter.touch: '{cells} touch'
  scatter.wherever: wherever they go, {facts}
  second-solution: give a second solution
  sentences: '{each: }'
  sequence-line.called: the sequence line at {first}
  sequence-line.demands: digits go in equal steps along {clue}
  sets: '{fresh||with the candidates left, }that can only be {sets:, or }'
  shade.given: the clues give some of the shading
  shade.top-left: the rules say which colour the top left cell has
  shaded-ahead.demands: the digit in {clue} counts the shaded cells that it points at
  shaded-around.called: the circle at {first}
  shaded-around.demands: '{clue} is unshaded, and its digit counts the shaded cells around it'
  shaded-even.called: the cage at {first}
  shaded-even.demands: in {clue}, shaded digits are even and unshaded ones are odd
  shaded-sum.called: the cage at {first}
  shaded-sum.demands: the shaded digits of {clue} sum to {value}
  shared-rank.demands: for {clue}, the line read from there has rank {value} (each digit begins four lines)
  shared.all: '{needs} from the cells of {other}, which needs as many'
  shared.limit: '{needs} and can share only {n:word} with {other}'
  shared.short: '{limit}, which leaves it short'
  side.changes: the side changes at each line crossed, so {what}
  side.clash: '{known}, and the lines so far cannot fit that'
  side.clue: '{clue} is {side} the loop'
  side.crossings: '{lies}, so the way to it from the edge crosses the loop an {parity} number of times, at {steps:or}'
  side.differ: '{steps} {n|lies|lie} between the inside and the outside'
  side.frame: the edge of the grid is outside the loop
  side.known: '{lies}'
  side.plain: the plain side between {cells}
  side.same: '{steps} {n|does|do} not part the inside from the outside'
  side.wrong: '{clue} lies on the wrong side of the loop'
  sides.corner: '{who} takes {lines}, and {broken|every|any other} choice leaves a branch or dead end at {where}'
  sides.diagonal-threes: '{first} and {second} each need a line at the corner that they share, so neither can have two there'
  sides.lone-threes: '{first} and {second} lie side by side, so the loop winds between them or rings them both'
  sides.threes: '{first} and {second} lie side by side, so the loop winds between them like an S, as a ring round both would miss {third}'
  sides.threes-and-twos: '{clues} form a diagonal, and the 2s pass on each 3''s need for a line at its inner corner, so neither 3 can have two there'
  sides.tied: at the corner of the grid the loop takes both or neither of {pairs:; likewise }
  sides.two-in-corner: the loop passes {first} on the inside or the outside of the grid's corner, and either way it goes on along the frame
  sides.untied: '{needs}, and {tied}'
  sides.zero-three: '{first} empties one side of {second}, which needs the other three'
  sight.all: '{clue} needs every cell that it can still see'
  sight.choices: '{clue} must see {others}, and its views can take {views:; }'
  sight.enough: '{clue} already sees {seen}'
  sight.every: in every choice that adds up, {facts}
  sight.full: '{clue} already sees {seen}, its own included'
  sight.if: if {who} saw {cell}, it would see at least {seen}
  sight.no-choice: '{choices}, and no choice adds up'
  sight.one-way: '{clue} can count at most {rest:word} without looking {way}, so it needs {least:word} that way'
  sight.only-way: '{clue} can only look {way}, so it needs {least:word} that way'
  sight.over: '{clue} sees at least {seen}'
  sight.spare: '{clue} has only {all} in view, so no view can be cut by more than {spare:word}'
  sight.too-far: '{clue} must see {others}, and any view left to it is too long'
  sight.under: '{clue} can see only {all}'
  sight.view: '{stops:or} {way}'
  sight.zero: '{clue} sees nothing'
  sighting.by: wherever {n|it is|they are}, {facts} ({groups})
  sighting.confined: the {digit} of {unit} is in {places}
  sighting.either: wherever {n|it is|they are}, {facts}
  sighting.held: wherever it is, the candidates left then show that {facts}
  sighting.needs: so there must be {digit:a} in {places}
  sighting.needs-all: so {digit} must be among {places}
  sign: '{a} must be less than {b}'
  sign.broken: '{sign}, yet {bounds}'
  sign.high: '{cell} is {known||at most }{digit}'
  sign.low: '{cell} is {known||at least }{digit}'
  sign.run: by the signs, the digits rise along {cells}
  single: 'hidden single: the only place for {digit:a} in {unit} is {cell}, {why}'
  single.after: after {struck}
  single.because: 'because of {causes: and }'
  single.causes: the {digit}{cells||s} at {cells}
  single.sees: the {digit} at {source} sees {cells} ({unit})
  single.there: its only place there is {cell}, {why}
  size.beyond: '{island} cannot take in {cells:or} and stay in one piece'
  size.clash: '{has}, and so does {other} next door'
  size.either: next door, {island} has only the sizes {sizes} to choose from
  size.fills: '{island} needs every cell left'
  size.given: each number gives the size of the island in its room
  size.is: '{who} {who|has|each have} size {sizes:or}'
  size.is-not: '{who} cannot have size {sizes:or}'
  size.island: the island in {room}
  size.measured: from the cells that are left, {facts}
  size.needs: to fit in one piece, {island} needs {cells}
  size.no-fit: '{island} no longer fits in one piece'
  size.ranged: '{island}, of size {least} to {most},'
  size.same: that island
  size.sized: '{island}, of size {sizes:or},'
  size.taken: '{has}, so next door {facts}'
  skyline: '{clue} must see {buildings}'
  skyline.as: as a skyscraper clue, {it}
  skyline.behind: the {low} at {far} is hidden by the {high} at {near}
  skyline.building: the {digit} at {cell}
  skyline.climb: that means seeing at least {needs}
  skyline.first: the {top} must stand first and hide the rest
  skyline.hide: '{first} must be taller than {cells}, to hide {n|it|them}'
  skyline.hide-line: '{first} must be taller than the other {cells}'
  skyline.hides: hide too many
  skyline.hides-all: hide all the rest
  skyline.least: let it see at least {n:word}
  skyline.most: let it see at most {n:word}
  skyline.need: '{n:word} taller {n|one|ones} behind {cell}'
  skyline.placed: '{digits:a} in {cells}'
  skyline.rise: that is all of them, and each must be taller than the last
  skyline.sees: let it see {few|only |}{n:word}
  skyline.starves: leave too few digits for {cells}
  skyline.sure: it is sure to see {first} and {seen}
  skyline.sure-all: it is sure to see {first}, {seen}
  skyline.view: make its view {rows}, and {harm}
  skyline.would: '{each:, or }{each||,} would {harm}'
  skyline.would-now: with the candidates left, {each:, or }{each||,} would {harm}
  skyline.wrong: let it see too few or too many
  slow-thermometer.called: the slow thermometer at {first}
  slow-thermometer.demands: digits never fall along {clue}
  so: '{reason}, so {facts}'
  split-peas.called: the split pea line at {first}
  split-peas.demands: the digits along {clue} sum to its circles, read as one number in either order
  steps.choice: '{needs}, and {broken|every|any other} choice leaves a branch or dead end'
  steps.full: '{clue} {steps|allows|already has its|already has its} {steps}'
  steps.needs: '{clue} needs {steps}'
  steps.no-room: '{needs} and has no room left'
  steps.over: '{clue} has {steps}, {extra:word} too many'
  steps.short: '{needs} and has room for only {n:word}'
  sum: '{who} makes {total} in {cells}'
  sum-cage.called: the cage at {first}
  sum-cage.demands: '{clue} sums to {value}'
  sum-dot.called: the square between {cells}
  sum-dot.demands: the digits on {clue} sum to {value}
  sum-line.called: the sum line at {first}
  sum-line.demands: '{clue} must split into stretches that each sum to {value}'
  sum-values: The sum is of the cells’ values, which may repeat.
  sum.needed: every combination that fits has {needed}
  sum.set: '{terms:+}'
  sum.sets: the sum can only be {sets}
  sum.unused: no combination that fits has {unused:a}
  suppose: suppose {guess}
  taxicab: '{a} and {b} are {n} steps apart, so they cannot both hold {n:a}'
  tetromino.alone: being cut off from the others
  tetromino.at: the {letter} at {cell}
  tetromino.forces: forcing a pool or a touching twin in {room}
  tetromino.none: no tetromino fits in {room}
  tetromino.one: just one tetromino, the {letter}, fits in {room}
  tetromino.pool: making a 2×2 pool
  tetromino.twin: touching a twin ({twins:or})
  tetromino.ways: there are {n:word} ways to fit a tetromino in {room}
  tetromino.without: '{room} without {any:or}'
  then: then{comma||,|,} {it}
  then.briefly: then {moves:; }
  thermometer.called: the thermometer at {first}
  thermometer.demands: digits rise along {clue}
  thermometer.rises: they must rise between cells that see each other
  they: '{count|it|they}'
  thus: '{reason}: {facts}'
  together.cannot: '{names} cannot be satisfied together'
  together.equal: taken together, {first} make as much as {second}
  together.more: taken together, {first} make {total} more than {second}
  together.must: '{names} must be satisfied together'
  together.total: taken together, {first} make {total}
  total-line.called: the total line at {first}
  total-line.demands: the digits on {clue} sum to {value}
  touch.between: each cell between {who} gives a diagonal to just one of them
  touch.ends: besides those, they need {n:word} more and have {left||only |only }{left} left
  touch.enough: counting those, they have all that they need
  touch.excess: counting those, they have too many
  touch.full: '{who} {have|allows|already has its|already has its} {have}'
  touch.over: '{who} is touched by {have}'
  touch.short: '{who} needs {lacks} and has {left||only |only }{left} left'
  trees.bare: no tent is left for the tree at {tree}
  trees.belongs: the tent at {a} can only belong to the tree at {b}
  trees.far: a tent needs a tree beside it, so every open cell that is beside no tree is grass
  trees.last: '{tree} has only one place left for its tent'
  trees.left: the tree at {tree} has only one free place for a tent
  trees.none: no tree is beside {cell}
  trees.stray: no tree is left for the tent at {tent}
  trees.stuck: '{tree} has no place left for its tent'
  trees.taken: no other tree is beside {cells}
  trees.takes: the tree at {a} can only take the tent at {b}
  triangles.at: '{who} {who|has|each have} a triangle at the {corners:or}'
  triangles.backs: a triangle beside the frame or a black cell must turn its black side to it, or it would leave a sharp white corner
  triangles.bend: a white area cannot bend round {point}
  triangles.broken: a white area cannot keep to right angles at {point}
  triangles.full: '{who} already has its {things}'
  triangles.none: '{who} allows no triangle beside it'
  triangles.on: a diagonal must turn squarely or run straight on at {point}
  triangles.only: '{who} can have a triangle only at the {corners:or}'
  triangles.over: '{who} has too many triangles'
  triangles.point: the {corner} corner of {cell}
  triangles.room: '{n||only |only }{n:word}'
  triangles.short: '{who} needs {things} and has room for {room}'
  triangles.some: '{who} {who|has|each have} a triangle'
  triangles.square: any white corner at {point} must be a right angle
  triangles.white: '{who} {who|is|are} white'
  triangular-product.called: the line at {first}
  triangular-product.demands: neighbours on {clue} multiply to a triangular number (0, 1, 3, 6, 10…)
  triple.broken: '{cells} are three {digit}s together'
  triple.pair: '{cells} are a pair of {digit}s'
  triple.sandwich: '{cell} lies between two {digit}s'
  turns.kinds: the kinds are {kinds:; }
  twin-blocks.all: '{n:word} blocks could hold {who}'
  twin-blocks.any: whichever block holds {who}, {facts}
  twin-blocks.cell: '{cell}'
  twin-blocks.none: no block can hold {who}
  twin-blocks.one: 'only one block can hold {who}: white {white}, with grey {grey}'
  twins: '{cells} are both {digit} ({unit})'
  twins.one: '{line} already has {state:a} {number} at {cells}'
  twins.two: '{line} has two {state} {number}s, at {cells}'
  two-at-once: '{cell} has to be {digits} at once ({unit})'
  u-turn: a short cut across a U-turn would {second}
  u-turn.briefly: uniqueness rules out a U-turn
  u-turn.made: '{steps} doubles back, and a short cut would {second}'
  unique-line.called: the unique line at {first}
  unique-line.demands: digits do not repeat on {clue}
  unit: '{kind} {number}'
  unit.column: column {number}
  unit.columns: columns {numbers}
  unit.in: in {unit}
  unit.of-grid: '{unit} of {grid}'
  unit.region: the region at {cell}
  unit.regions: the regions at {cells}
  unit.room: the room at {cell}
  unit.rooms: the rooms at {cells}
  unit.row: row {number}
  unit.rows: rows {numbers}
  unless-dot: ', unless a dot joins them'
  unsatisfied: nothing is left that satisfies {it}
  unshaded.all: all {count:word} numbered cells
  unshaded.clues: all {count:word} cells with clues
  used.full: '{cell} already has {n:word} lines'
  used.needed: '{cell} must be used, and has {n||only |only }{n} in or out'
  used.once: '{domino} is used, so it cannot also lie at {places}'
  used.twice: '{domino} lies at {places}'
  value-indexing.called: the indexing arrow at {first}
  value-indexing.demands: the first digit along {clue} says how many cells later the circled digit comes again
  values: Use the cells’ values for this, in place of their digits.
  values.demand: with values for digits, {demand}
  values.sum: '{who} makes {total}'
  variety-arrow.called: the variety arrow at {first}
  variety-arrow.demands: the bulb of {clue} counts the different digits along it
  variety-cage.called: the cage at {first}
  variety-cage.demands: '{clue} holds {digits}'
  variety.all: its cells in {units} {units|hold|each hold} all of those digits
  vault.called: the cage at {first}
  vault.demands: no digit of {clue} appears next to it
  views.diagonal: shading {cells:or} would leave two neighbours of {first} unshaded, and it would see three cells
  visit.full: the loop already has {n:word} ends at {point}
  visit.needed: the loop must visit {point}, which has {n||only |only }{n} in or out
  visited.few: the room of {clue} has {left||only |only }{left} that the loop can visit
  visited.full: the room of {clue} {have|allows|already has its|already has its} {have} on the loop
  visited.over: the loop visits {have} in the room of {clue}
  visits.corner: '{cells} {cells|has|each have} only two ways out'
  visits.dead-end: the loop could {n|not reach|enter|enter} {cell}{n|| but not leave it|}
  visits.either: whether {cells|it|such a cell} is shaded or on the loop, both must lead to unshaded cells
  visits.enters: the loop enters {cell}, which is shaded
  visits.no-fit: they do not fit
  visits.not-both: '{cell} cannot be both shaded and on the loop'
  visits.one-of-two: '{needs}, and a line along {steps} would leave too little room, so the loop avoids {steps|it|them}'
  visits.pinch: '{who} needs {things}, but no two may touch, or lie on both sides of {cells:or}, which would leave the loop no way through'
  visits.stuck: the loop must visit {cell}, which has {n|no way|only one way|ways} out
  visits.two-ways: the loop must visit {cell}, which has only two ways out
  walk-bridges: A dashed line is a bridge that may yet be doubled, and a cross marks where none can go. New marks are black, and earlier ones grey.
  walk-division: A short stroke ties two cells of one {region}. Any {region} finished earlier is shaded.
  walk-division-steps: A small number is the last step that draws a line there.
  walk-division-ties: A short stroke ties two cells of one {region}.
  walk-empty-dots: A large dot marks an empty cell, and a small one a cell that may be empty.
  walk-lines: A cross marks where no line can go. New marks are black, and earlier ones grey.
  walk-lit: Grey cells are lit.
  walk-loop: A cross marks where the loop cannot go. New marks are black, and earlier ones grey.
  walk-middles: The small number in a cell’s middle is the step that decides it.
  walk-modifiers: '{sign} marks {one}, and a dot in that corner a cell known not to be one.'
  walk-no-pencil: The cells are too small to show pencil marks.
  walk-numbers: The number in a cell’s top right corner is the step that decides it.
  walk-paths: A cross marks where no path can go. New marks are black, and earlier ones grey.
  walk-pencil: Small digits are those that a cell may still hold; the steps rule out the ones struck through.
  walk-shading: A dot marks a cell known to be {off}.
  walk-slants: New diagonals are black, and earlier ones grey.
  walk-wedges: A wedge marks each cell that they decide.
  wall.apart: islands never touch across a wall
  wall.beyond: across the wall, {facts}
  wall.sides: the wall between {cells} needs just one shaded side
  wall.touch: the islands at {cells} touch across a wall
  ways.all: to finish {who}, shade {ways:; or }
  ways.count: there {n|is|are} {n:word} {n|way|ways} to finish {who}
  ways.cuts: shading {way} there would cut off {lost}
  ways.left: 'that leaves {n:word}: shade {ways:; or }'
  ways.none: nothing more
  ways.run: shading {way} there would leave an unshaded run across two walls, from {first} to {last}
  whichever: whichever it is, {facts}
  whisper-dot.called: the diamond between {cells}
  whisper-dot.demands: the digits on {clue} differ by {value} or more
  whisper.every: so no cell of that line, or of one like it, is {middle:a}
  whisper.left: with the candidates left, {facts}
  whisper.middle: no digit is that far from {middle:or}
  whisper.sides: that makes low digits, up to {low}, take turns with high ones, from {high}
  whisper.which: so {low} {low|is|are} low, and {high} {high|is|are} high
  whispers.called: the whisper line at {first}
  whispers.demands: neighbours on {clue} differ by at least {value}
  white.blocked: '{way}, where the way is blocked'
  white.cannot: the loop cannot pass {clue} {way}
  white.line: the line through {clue}
  white.must: the loop must pass {clue} {ways:, or }
  white.no-turn: '{way}, where it could not turn on either side'
  white.straight: the line must run straight through {clue}
  white.turn: '{line} runs straight on at one side and must turn at the other'
  white.turns: the loop turns at {clue}
  word.0: '0'
  word.0 beside a 3: 0 beside a 3
  word.0s: 0s
  word.1: '1'
  word.159: '159'
  word.1s: 1s
  word.2 in a corner: 2 in a corner
  word.3 at the edge: 3 at the edge
  word.X-wing: X-wing
  word.a border: a border
  word.a bulb: a bulb
  word.a distant galaxy: a distant galaxy
  word.a doubler: a doubler
  word.a halver: a halver
  word.a king’s move: a king’s move
  word.a knave: a knave
  word.a knight: a knight
  word.a knight’s move: a knight’s move
  word.a mine: a mine
  word.a negator: a negator
  word.a nullifier: a nullifier
  word.a pair of neighbours: a pair of neighbours
  word.a region that cannot stop: a region that cannot stop
  word.a ship cell: a ship cell
  word.a star: a star
  word.a tent: a tent
  word.a triangle: a triangle
  word.a tripler: a tripler
  word.across: across
  word.adjacent 3s: adjacent 3s
  word.adjacent black pearls: adjacent black pearls
  word.after: after
  word.ambiguous thermometers: ambiguous thermometers
  word.anti quadruple: anti quadruple
  word.anti-diagonals: anti-diagonals
  word.anti-king: anti-king
  word.anti-knight: anti-knight
  word.anti-quadruples: anti-quadruples
  word.anti-taxicab: anti-taxicab
  word.apart: apart
  word.arm lengths: arm lengths
  word.arms-at-circles: arms-at-circles
  word.arrow: arrow
  word.arrow clue: arrow clue
  word.arrows: arrows
  word.average arrows: average arrows
  word.balanced: balanced
  word.before: before
  word.before the highest: before the highest
  word.begin: begin
  word.beside walls: beside walls
  word.between line: between line
  word.between lines: between lines
  word.bit: bit
  word.black: black
  word.black cell: black cell
  word.black circle: black circle
  word.black circles: black circles
  word.black dot: black dot
  word.black dots: black dots
  word.black facing two whites: black facing two whites
  word.black with diagonal whites: black with diagonal whites
  word.black-pearls: black-pearls
  word.block: block
  word.blocked arm: blocked arm
  word.blocked leg: blocked leg
  word.border: border
  word.borders: borders
  word.both-connected: both-connected
  word.bottleneck: bottleneck
  word.bottom: bottom
  word.bottom end: bottom end
  word.bottom left: bottom left
  word.bottom right: bottom right
  word.bottom-left: bottom-left
  word.bottom-right: bottom-right
  word.bounded sums: bounded sums
  word.box: box
  word.box indexer: box indexer
  word.box indexers: box indexers
  word.bridge: bridge
  word.bridges: bridges
  word.bridges-never-cross: bridges-never-cross
  word.buildings-seen: buildings-seen
  word.bulb: bulb
  word.bulbs: bulbs
  word.bulbs-out-of-sight: bulbs-out-of-sight
  word.cage: cage
  word.cage and line: cage and line
  word.cage combinations: cage combinations
  word.cage signs: cage signs
  word.candidates: candidates
  word.cape: cape
  word.capes-are-circled: capes-are-circled
  word.case analysis: case analysis
  word.cell between repeats: cell between repeats
  word.cell to visit: cell to visit
  word.centre: centre
  word.centre dot: centre dot
  word.chaos construction: chaos construction
  word.chequerboard: chequerboard
  word.chinese whispers: chinese whispers
  word.circle: circle
  word.circles: circles
  word.circles-are-capes: circles-are-capes
  word.claiming: claiming
  word.clashing combinations: clashing combinations
  word.clone: clone
  word.clones: clones
  word.close counting: close counting
  word.clue: clue
  word.clues-unshaded: clues-unshaded
  word.colour sum lines: colour sum lines
  word.coloured circle: coloured circle
  word.coloured clue: coloured clue
  word.colours-tell-sides: colours-tell-sides
  word.column: column
  word.column indexer: column indexer
  word.column indexers: column indexers
  word.combination: combination
  word.combinations: combinations
  word.combinations that fit: combinations that fit
  word.common cell: common cell
  word.completed line: completed line
  word.completing a sum: completing a sum
  word.confined 0: confined 0
  word.confined run: confined run
  word.connected: connected
  word.connectivity: connectivity
  word.consecutive-touch: consecutive-touch
  word.corner of a domino: corner of a domino
  word.corner of an island: corner of an island
  word.corner to corner: corner to corner
  word.counting: counting
  word.counting circles: counting circles
  word.counting empty cells: counting empty cells
  word.counting sets: counting sets
  word.counting steps: counting steps
  word.counts-along-arrow: counts-along-arrow
  word.counts-around: counts-around
  word.counts-at-points: counts-at-points
  word.counts-beside: counts-beside
  word.counts-blocks: counts-blocks
  word.counts-bridges: counts-bridges
  word.counts-in-lines: counts-in-lines
  word.counts-in-sight: counts-in-sight
  word.counts-lie-when-shaded: counts-lie-when-shaded
  word.counts-meeting: counts-meeting
  word.counts-sides: counts-sides
  word.counts-steps: counts-steps
  word.counts-triangles: counts-triangles
  word.counts-visits: counts-visits
  word.crossing runs: crossing runs
  word.cut off: cut off
  word.cut-into-dominoes: cut-into-dominoes
  word.dead end: dead end
  word.diagonal 3s: diagonal 3s
  word.diagonal of a 2: diagonal of a 2
  word.diagonal skyscrapers: diagonal skyscrapers
  word.diagonals: diagonals
  word.different circles: different circles
  word.different difference lines: different difference lines
  word.different numbers: different numbers
  word.different sums: different sums
  word.digit locked in a clue: digit locked in a clue
  word.digit that a clue must hold: digit that a clue must hold
  word.disjoint groups: disjoint groups
  word.distinct lines: distinct lines
  word.distinct-in-runs: distinct-in-runs
  word.domino: domino
  word.dominoes: dominoes
  word.doppelganger: doppelganger
  word.double arrow: double arrow
  word.double arrows: double arrows
  word.double clue: double clue
  word.doubled shading: doubled shading
  word.doubler: doubler
  word.doublers: doublers
  word.down: down
  word.downward: downward
  word.duplicate lines: duplicate lines
  word.dutch flatmates: dutch flatmates
  word.dutch whispers: dutch whispers
  word.each-domino-once: each-domino-once
  word.each-room-once: each-room-once
  word.edge: edge
  word.eight: eight
  word.eighth: eighth
  word.eleven: eleven
  word.empty: empty
  word.empty cell: empty cell
  word.empty cells: empty cells
  word.empty room: empty room
  word.end: end
  word.entropic lines: entropic lines
  word.equal numbers kept apart: equal numbers kept apart
  word.equal pair: equal pair
  word.equal sums: equal sums
  word.equal-never-touch: equal-never-touch
  word.equal-sizes-apart: equal-sizes-apart
  word.equality cages: equality cages
  word.even: even
  word.every cell: every cell
  word.every shape of a region: every shape of a region
  word.every-cell-lit: every-cell-lit
  word.extended pointing: extended pointing
  word.extra region: extra region
  word.extra regions: extra regions
  word.factor lines: factor lines
  word.factors of a cage: factors of a cage
  word.falling (\): falling (\)
  word.falling diagonal: falling diagonal
  word.falling diagonals: falling diagonals
  word.few ways: few ways
  word.fifth: fifth
  word.filling a pocket: filling a pocket
  word.finished run: finished run
  word.finishing a ship: finishing a ship
  word.first: first
  word.first digit: first digit
  word.first letter: first letter
  word.first shaded run: first shaded run
  word.first three: first three
  word.first-letters: first-letters
  word.fitting: fitting
  word.fitting a line: fitting a line
  word.fitting blocks: fitting blocks
  word.five: five
  word.fleet: fleet
  word.four: four
  word.fours: fours
  word.fourth: fourth
  word.frame sums: frame sums
  word.friendly cell: friendly cell
  word.friendly cells: friendly cells
  word.full loop: full loop
  word.full rank: full rank
  word.full rank with ties: full rank with ties
  word.full room: full room
  word.galaxy: galaxy
  word.gap: gap
  word.gap too small: gap too small
  word.gaps: gaps
  word.given: given
  word.givens: givens
  word.global entropy: global entropy
  word.global modular: global modular
  word.grass: grass
  word.grass cell: grass cell
  word.grass cells: grass cells
  word.greater-than killer: greater-than killer
  word.grey: grey
  word.grey cell: grey cell
  word.grey dot: grey dot
  word.grey dots: grey dots
  word.growing a region: growing a region
  word.half domino: half domino
  word.halver: halver
  word.halvers: halvers
  word.here: here
  word.hidden buildings: hidden buildings
  word.hidden pair: hidden pair
  word.hidden quad: hidden quad
  word.hidden single: hidden single
  word.hidden skyscrapers: hidden skyscrapers
  word.hidden triple: hidden triple
  word.high and low sides: high and low sides
  word.higher and lower neighbours: higher and lower neighbours
  word.highest of four: highest of four
  word.hole: hole
  word.horizontally: horizontally
  word.index and place: index and place
  word.inequalities: inequalities
  word.inequality: inequality
  word.inequality signs: inequality signs
  word.inside: inside
  word.inside and outside: inside and outside
  word.island: island
  word.island-in-each: island-in-each
  word.islands: islands
  word.islands-apart: islands-apart
  word.islands-joined: islands-joined
  word.isolation: isolation
  word.it: it
  word.jellyfish: jellyfish
  word.joined: joined
  word.joined digits: joined digits
  word.joining a cell to its dot: joining a cell to its dot
  word.joins-pairs: joins-pairs
  word.just enough room: just enough room
  word.killer cages: killer cages
  word.killer products: killer products
  word.kinds-alternate: kinds-alternate
  word.knave: knave
  word.knaves: knaves
  word.knight: knight
  word.knights: knights
  word.lacking digit: lacking digit
  word.land: land
  word.land cell: land cell
  word.land cells: land cells
  word.last: last
  word.last cell: last cell
  word.last cells: last cells
  word.last of a digit: last of a digit
  word.last place: last place
  word.last run: last run
  word.least and greatest sums: least and greatest sums
  word.leaving room: leaving room
  word.left: left
  word.left end: left end
  word.less room: less room
  word.line: line
  word.line count: line count
  word.line into a 1: line into a 1
  word.line into a 3: line into a 3
  word.line of numbers: line of numbers
  word.line of sight: line of sight
  word.line out of a corner: line out of a corner
  word.lines: lines
  word.listed digits: listed digits
  word.little killer: little killer
  word.lockout line: lockout line
  word.lockout lines: lockout lines
  word.look and say: look and say
  word.loop: loop
  word.loop avoidance: loop avoidance
  word.loop consecutive: loop consecutive
  word.loop dutch whispers: loop dutch whispers
  word.loop multiples: loop multiples
  word.loop parity: loop parity
  word.loop whispers: loop whispers
  word.loop-visits-unshaded: loop-visits-unshaded
  word.lunchboxes: lunchboxes
  word.magic centre: magic centre
  word.magic square: magic square
  word.magic squares: magic squares
  word.matching cells: matching cells
  word.maximum: maximum
  word.meeting at a 0: meeting at a 0
  word.middle part: middle part
  word.mine: mine
  word.mine total: mine total
  word.mines: mines
  word.minimum: minimum
  word.misses: misses
  word.missing tallest: missing tallest
  word.modular lines: modular lines
  word.moon: moon
  word.moon or sun: moon or sun
  word.nabner: nabner
  word.naked pair: naked pair
  word.naked quad: naked quad
  word.naked single: naked single
  word.naked triple: naked triple
  word.needed digit: needed digit
  word.negated shading: negated shading
  word.negator: negator
  word.negators: negators
  word.neighbour sums: neighbour sums
  word.neighbouring numbers: neighbouring numbers
  word.neighbours-differ-in-size: neighbours-differ-in-size
  word.nested bends: nested bends
  word.never-touch: never-touch
  word.nine: nine
  word.no: 'no'
  word.no 2×2: no 2×2
  word.no U-turn: no U-turn
  word.no detour: no detour
  word.no dot: no dot
  word.no four in line: no four in line
  word.no free partner: no free partner
  word.no hidden zero: no hidden zero
  word.no middle digit: no middle digit
  word.no other ratios: no other ratios
  word.no other v: no other v
  word.no other x: no other x
  word.no other x or v: no other x or v
  word.no plain 2×2: no plain 2×2
  word.no room for a domino: no room for a domino
  word.no room to turn: no room to turn
  word.no ship fits: no ship fits
  word.no touching: no touching
  word.no-branches: no-branches
  word.no-circuits: no-circuits
  word.no-four-in-line: no-four-in-line
  word.no-plain-blocks: no-plain-blocks
  word.no-pools: no-pools
  word.no-triples: no-triples
  word.non-consecutive: non-consecutive
  word.none: none
  word.not a doubler: not a doubler
  word.not a halver: not a halver
  word.not a negator: not a negator
  word.not a nullifier: not a nullifier
  word.not a tripler: not a tripler
  word.not doublers: not doublers
  word.not halvers: not halvers
  word.not joined: not joined
  word.not negators: not negators
  word.not nullifiers: not nullifiers
  word.not triplers: not triplers
  word.nullifier: nullifier
  word.nullifiers: nullifiers
  word.number: number
  word.number in a corner: number in a corner
  word.number of letters: number of letters
  word.number of stars: number of stars
  word.number-is-area: number-is-area
  word.number-is-size: number-is-size
  word.numbered room: numbered room
  word.numbered rooms: numbered rooms
  word.numbers around: numbers around
  word.numbers in sight: numbers in sight
  word.odd: odd
  word.odd in the box: odd in the box
  word.odd neighbours: odd neighbours
  word.offset pairs: offset pairs
  word.on a path: on a path
  word.on the loop: on the loop
  word.one: one
  word.one more to see: one more to see
  word.one of its corners: one of its corners
  word.one of two is shaded: one of two is shaded
  word.one to spare: one to spare
  word.one way out: one way out
  word.one-cell ship: one-cell ship
  word.one-kind-in-each-room: one-kind-in-each-room
  word.only light: only light
  word.only neighbour: only neighbour
  word.only number: only number
  word.only one dot fits: only one dot fits
  word.only one galaxy reaches: only one galaxy reaches
  word.only one neighbour: only one neighbour
  word.only one number reaches: only one number reaches
  word.only one place: only one place
  word.only route: only route
  word.open: open
  word.open side: open side
  word.open sides: open sides
  word.ordinary cell: ordinary cell
  word.ordinary cells: ordinary cells
  word.out of reach: out of reach
  word.outside: outside
  word.overlap: overlap
  word.packing: packing
  word.pair: pair
  word.pairing: pairing
  word.pairs on a dot: pairs on a dot
  word.palindromes: palindromes
  word.parity: parity
  word.parity dots: parity dots
  word.parity in cages: parity in cages
  word.parity lines: parity lines
  word.partners on a line: partners on a line
  word.parts-as-shown: parts-as-shown
  word.pea line: pea line
  word.pearl: pearl
  word.pearl at the edge: pearl at the edge
  word.pearls: pearls
  word.placing: placing
  word.plain black cell: plain black cell
  word.point number: point number
  word.pointing: pointing
  word.pointing from a clue: pointing from a clue
  word.product arrows: product arrows
  word.product cages: product cages
  word.product lines: product lines
  word.quadruple: quadruple
  word.quadruples: quadruples
  word.ratio dots: ratio dots
  word.reach of a clue: reach of a clue
  word.reaching out: reaching out
  word.rectangle: rectangle
  word.rectangles: rectangles
  word.region: region
  word.region ahead: region ahead
  word.region arrows: region arrows
  word.region counts: region counts
  word.region sum lines: region sum lines
  word.region views: region views
  word.regions: regions
  word.regions nearby: regions nearby
  word.rellik cages: rellik cages
  word.renban: renban
  word.renban range: renban range
  word.repeat in a corner: repeat in a corner
  word.right: right
  word.right end: right end
  word.ring clue: ring clue
  word.rising (/): rising (/)
  word.rising diagonal: rising diagonal
  word.rising diagonals: rising diagonals
  word.room: room
  word.room before the highest: room before the highest
  word.room between the circles: room between the circles
  word.room for a rectangle: room for a rectangle
  word.room for listed digits: room for listed digits
  word.room for the longest ship: room for the longest ship
  word.room number: room number
  word.room to climb: room to climb
  word.room to grow: room to grow
  word.room-counts: room-counts
  word.rooms: rooms
  word.round the polygon: round the polygon
  word.round the rim: round the rim
  word.routes through a room: routes through a room
  word.row: row
  word.row indexer: row indexer
  word.row indexers: row indexers
  word.rows-and-columns: rows-and-columns
  word.rule of 45: rule of 45
  word.rule of 45 over several units: rule of 45 over several units
  word.run of signs: run of signs
  word.run-lengths: run-lengths
  word.run-sums: run-sums
  word.runs: runs
  word.runs-cross-one-wall: runs-cross-one-wall
  word.runs-in-rings: runs-in-rings
  word.safe: safe
  word.safe cell: safe cell
  word.safe cells: safe cells
  word.same difference lines: same difference lines
  word.same digits: same digits
  word.same domino either way: same domino either way
  word.same parity lines: same parity lines
  word.same shape: same shape
  word.same sums: same sums
  word.sandwich: sandwich
  word.sandwich crusts: sandwich crusts
  word.sandwich filling: sandwich filling
  word.sea: sea
  word.sea cell: sea cell
  word.sea cells: sea cells
  word.second: second
  word.sequence lines: sequence lines
  word.seven: seven
  word.seventh: seventh
  word.shaded: shaded
  word.shaded cell: shaded cell
  word.shaded cells: shaded cells
  word.shaded consecutive: shaded consecutive
  word.shaded dutch whispers: shaded dutch whispers
  word.shaded loop: shaded loop
  word.shaded multiples: shaded multiples
  word.shaded outside: shaded outside
  word.shaded parity: shaded parity
  word.shaded sums: shaded sums
  word.shaded whispers: shaded whispers
  word.shaded-apart: shaded-apart
  word.shaded-connected: shaded-connected
  word.shaded-reach-edge: shaded-reach-edge
  word.shading: shading
  word.shading arrows: shading arrows
  word.shared cell: shared cell
  word.ship cell: ship cell
  word.ship cells: ship cells
  word.ship part: ship part
  word.ships-apart: ships-apart
  word.short look-ahead: short look-ahead
  word.signs: signs
  word.single loop: single loop
  word.single-loop: single-loop
  word.six: six
  word.sixth: sixth
  word.sizes differ: sizes differ
  word.skipped rooms: skipped rooms
  word.skyscrapers: skyscrapers
  word.slow thermometers: slow thermometers
  word.small regions: small regions
  word.small room: small room
  word.snake: snake
  word.so-many-in-each: so-many-in-each
  word.spacing: spacing
  word.split peas: split peas
  word.staircase: staircase
  word.star: star
  word.stars: stars
  word.sum cages: sum cages
  word.sum dots: sum dots
  word.sum lines: sum lines
  word.sums taken together: sums taken together
  word.sun: sun
  word.supposition: supposition
  word.swordfish: swordfish
  word.symmetric-about-dots: symmetric-about-dots
  word.taking turns: taking turns
  word.tallest first: tallest first
  word.target: target
  word.target combinations: target combinations
  word.targets: targets
  word.ten: ten
  word.tent: tent
  word.tent-for-each-tree: tent-for-each-tree
  word.tents: tents
  word.tetromino-in-each: tetromino-in-each
  word.the candidates already struck: the candidates already struck
  word.the counting circles: the counting circles
  word.the falling diagonal: the falling diagonal
  word.the first: the first
  word.the grid: the grid
  word.the loop: the loop
  word.the loop also: the loop also
  word.the other cells: the other cells
  word.the rising diagonal: the rising diagonal
  word.the same few digits: the same few digits
  word.the second: the second
  word.the set of dashed circles: the set of dashed circles
  word.thermometer: thermometer
  word.thermometer range: thermometer range
  word.thermometers: thermometers
  word.third: third
  word.three: three
  word.three corners: three corners
  word.three in a line: three in a line
  word.three white pearls: three white pearls
  word.tight corner: tight corner
  word.to the left: to the left
  word.to the right: to the right
  word.too large to be true: too large to be true
  word.top: top
  word.top end: top end
  word.top left: top left
  word.top right: top right
  word.top-left: top-left
  word.top-right: top-right
  word.total: total
  word.total lines: total lines
  word.touching-shapes-differ: touching-shapes-differ
  word.tree: tree
  word.triangle: triangle
  word.triangles: triangles
  word.triangular product: triangular product
  word.tripler: tripler
  word.triplers: triplers
  word.trying a rectangle: trying a rectangle
  word.trying combinations: trying combinations
  word.twelve: twelve
  word.twice: twice
  word.twin-blocks: twin-blocks
  word.two: two
  word.two cells left: two cells left
  word.two clues: two clues
  word.two neighbours: two neighbours
  word.two rooms: two rooms
  word.two ways out: two ways out
  word.unique combination: unique combination
  word.unique lines: unique lines
  word.unmarked neighbours: unmarked neighbours
  word.unshaded: unshaded
  word.unshaded area: unshaded area
  word.unshaded cell: unshaded cell
  word.unshaded cells: unshaded cells
  word.unshaded-connected: unshaded-connected
  word.unshaded-distinct: unshaded-distinct
  word.unused: unused
  word.unused side: unused side
  word.unused sides: unused sides
  word.unused step: unused step
  word.unused steps: unused steps
  word.up: up
  word.upward: upward
  word.value indexing: value indexing
  word.variety arrows: variety arrows
  word.variety cages: variety cages
  word.vaults: vaults
  word.vertically: vertically
  word.views: views
  word.visits: visits
  word.visits-beside-walls: visits-beside-walls
  word.visits-open-cells: visits-open-cells
  word.wall: wall
  word.walls: walls
  word.water: water
  word.water cell: water cell
  word.water cells: water cells
  word.way out across a wall: way out across a wall
  word.way to the edge: way to the edge
  word.wherever the ship lies: wherever the ship lies
  word.whisper dots: whisper dots
  word.whispers: whispers
  word.white: white
  word.white cell: white cell
  word.white cells: white cells
  word.white circle: white circle
  word.white circles: white circles
  word.white dot: white dot
  word.white dots: white dots
  word.white-pearls: white-pearls
  word.white-rectangles: white-rectangles
  word.whole line: whole line
  word.whole-fleet: whole-fleet
  word.x-sum lengths: x-sum lengths
  word.x-sums: x-sums
  word.x-wing: x-wing
  word.xv: xv
  word.yin-yang: yin-yang
  word.zipper lines: zipper lines
  x-sum.demands: for {clue}, the nearest digit says how many digits sum to {value}
  x-sum.sets: with that digit first, the sum can only be {sums}
  x-sum.sizes: only sums of {sizes:or} digits fit
  xv.called: the {value} between {cells}
  xv.demands: the digits on {clue} sum to {xv}
  xy-wing: 'XY-wing: {pivot}'
  xy-wing.cases: if it is {x}, {a}; if it is {y}, {b}
  zero.broken: '{units} both lack {digit}, yet meet in a 0 at {cell}'
  zero.clash: '{units} both lack {digit}, so they cannot meet in a 0'
  zero.confined: 'the 0 of {box} is in {places}, and so in {line}: the two lack different digits'
  zero.demand: the row, column and {region} of a 0 lack three different digits
  zero.held: 'outside {this}, {other} has no place for {digits:a}: such a digit lies where the two overlap, or {other} lacks it'
  zero.known: as {known}, {facts}
  zero.meet: '{units} meet in the 0 at {cell}, so they lack different digits'
  zero.rule: the rule for a 0 at {cell}
  zero.too-few: '{units} meet in a 0 at {cell}, yet cannot all differ'
  zipper.called: the zipper line at {first}
  zipper.demands: digits equally far from the middle of {clue} {odd|sum to the middle digit|make the same sum}
