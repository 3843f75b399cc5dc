# The second release's names. Under `words` and `rule-text`, each key has its blanks.
functions:
  build: book output=None * printer=None template=None cover=False booklet=False screen=False timeout=60.0
    jobs=1 cache=True confined=False infer=True progress=None
  check: puzzle answer * timeout=60.0 infer=True
  convert: puzzle to * allow_loss=False solution='stored'
  explain: puzzle timeout=60.0 * diagrams=False infer=True
  for_each: work puzzles * jobs=1 scheduler=None progress=None doing='Working'
  format_for: output to=None
  formats: ''
  generate: genre size=None * count=1 difficulty=None rules=() seed=None symmetry=None every_clue=False
    total=False each=None picture=None layout=None letters='' solution_code='' output=None timeout=60.0
    jobs=1 scheduler=None progress=None on_start=None on_puzzle=None
  genres: ''
  grade: puzzle timeout=60.0 * infer=True
  join: texts format
  load: source * format=None genre=None rules=() read_as=None
  load_text: text * name='text' format=None genre=None rules=() read_as=None
  look_up: name
  new_book: folder
  preflight: pdf printer * trim=None paper=None cover=False pages=None spine=None
  printers: ''
  read: source * format=None genre=None rules=() read_as=None
  read_all: sources * format=None genre=None rules=() read_as=None
  read_text: text * name='text' format=None genre=None rules=() read_as=None
  render: puzzle output * show='both' template=None timeout=60.0 infer=True
  render_bytes: puzzles format='pdf' * show='both' template=None timeout=60.0 jobs=1 progress=None infer=True
  rules: ''
  save: data output * inputs=()
  schema: kind
  solution_codes: puzzle solution
  to_json: puzzle solution
  to_text: puzzle solution * like=None
  verify: puzzle timeout=60.0 engine='sat' cross_check=False * infer=True
  walkthrough_pdf: explanations * template=None
  watch: book output=None
  with_meaning: puzzle timeout=60.0
classes:
  BookError: []
  Built: [pdfs, pages, puzzles, trusted, solved, preflight, inputs, warnings, files]
  Checked: [verdict, mistakes, notes]
  Converted: [text, losses]
  Entry: [source, puzzle, error, files]
  Explanation: [steps, grade]
  Finding: [check, cause, pages]
  FormatInfo: [name, link, genres, features]
  GenreInfo: [name, title, aliases, credit, text, rules, variants, example]
  Grade: [difficulty, score, hardest]
  InputError: []
  Loss: [what, serious, obstacle]
  Mistake: [rule, sentence, places, cells, clues]
  NotExplained: []
  NotGenerated: []
  PrinterInfo: [name, title, dated, caution]
  Printout: [files, proofs, warnings]
  Proof: [verdict, solutions, seconds, notes, out_of_time, inferred, guess, puzzle]
  Puzzle: [genre, grid, rules, about, remarks]
  RuleInfo: [name, title, aliases, credit, genres]
  Step: [technique, text, clues, decides, removes]
  Verdict: []
flags:
  verify: [--cross-check, --engine, --from, --genre, --help, --jobs, --json, --no-infer, --read-as, --rules,
    --scheduler, --timeout]
  convert: [--allow-loss, --from, --genre, --help, --no-infer, --no-solution, --output, --read-as, --rules,
    --solve, --timeout, --to]
  render: [--from, --genre, --help, --no-infer, --output, --read-as, --rules, --show, --template, --timeout]
  explain: [--from, --genre, --help, --jobs, --json, --no-infer, --output, --read-as, --rules, --template,
    --timeout]
  grade: [--from, --genre, --help, --jobs, --json, --no-infer, --read-as, --rules, --timeout]
  generate: [--count, --difficulty, --each, --every-clue, --help, --jobs, --layout, --letters, --output,
    --picture, --rules, --scheduler, --seed, --size, --solution-code, --symmetry, --timeout, --total]
  new: [--help]
  build: [--booklet, --confined, --cover, --help, --jobs, --no-cache, --no-infer, --output, --printer,
    --screen, --template, --timeout, --watch]
  preflight: [--cover, --help, --json, --pages, --paper, --printer, --spine, --trim]
  schema: [--help]
  genres: [--help, --json]
  formats: [--help, --json]
schemas:
  book: [align, angle, answer, arrows, at, author, backing, between-lines, black-dots, blurb, bold, borders,
    bottom, box-indexers, cages, candidates, cell, cells, clones, colour, cols, column-indexers, columns,
    count, date, decoration, digits, dots, double-arrows, each, edition, even, every-clue, extra-regions,
    fill, fleet, form, frame, from, generate, genre, grading-seconds, gray, grey, grid, grids, head, height,
    holes, inequality-signs, infer, label, layer, layout, left, letters, lines, little-killers, lockout-lines,
    mark, maximum, mines, minimum, odd, outside, paper, pen, per-page, picture, printer, prose, publisher,
    qr, quadruples, read-as, right, role, row-indexers, rows, rule, rule-text, ruling, runs, sections,
    seed, shaded, side, size, solution-cell, solution-code, solutions-per-page, sort, source, spine, spread,
    stars, subtitle, sum, symmetry, template, text, thermometers, title, top, trim, trust, unclaimed,
    unknown, url, value, walls, white-dots, width, words, xv, year]
  puzzle: [align, angle, answer, arrows, at, author, backing, between-lines, black-dots, bold, borders,
    bottom, box-indexers, cages, candidates, cells, clones, colour, cols, column-indexers, columns, date,
    decoration, digits, dots, double-arrows, even, extra-regions, fill, fleet, form, frame, from, genre,
    gray, grey, grid, grids, head, height, holes, inequality-signs, label, layer, layout, left, letters,
    lines, little-killers, lockout-lines, mark, maximum, mines, minimum, odd, outside, pen, prose, quadruples,
    read-as, right, role, row-indexers, rows, rule, ruling, runs, shaded, side, size, solution-code, source,
    spread, stars, sum, text, thermometers, title, top, unclaimed, unknown, url, value, walls, white-dots,
    width, xv]
genres:
  akari:
    aliases: [light up, lightup, bijutsukan]
    variants: []
  aqre:
    aliases: []
    variants: [shaded-beside-walls]
  balance-loop:
    aliases: [balance]
    variants: [full-loop]
  battleships:
    aliases: [battleship, bimaru, solitaire battleships]
    variants: []
  binairo:
    aliases: [takuzu, binary puzzle, unruly, tohu wa vohu, binoxxo]
    variants: [distinct-lines]
  calcudoku:
    aliases: [kenken, kendoku, mathdoku, keen]
    variants: [anti-king, anti-knight, arrow, between, candidates, clone, column-indexer, difference,
      double-arrow, entropic, even, extra-region, falling-diagonal, inequality, little-killer, lockout,
      maximum, minimum, modular, nabner, negative-ratio, negative-xv, non-consecutive, numbered-rooms,
      odd, palindrome, quadruple, ratio, renban, rising-diagonal, row-indexer, sandwich, skyscrapers,
      slow-thermometer, thermometer, triangular-product, whispers, x-sum, xv, zipper]
  canal-view:
    aliases: []
    variants: []
  castle-wall:
    aliases: [castle]
    variants: []
  cave:
    aliases: [corral, bag]
    variants: []
  country-road:
    aliases: []
    variants: [skip-rooms]
  creek:
    aliases: []
    variants: []
  dominosa:
    aliases: [dominoes, dominos, domino hunt]
    variants: []
  double-choco:
    aliases: [dbchoco]
    variants: []
  easy-as-abc:
    aliases: [abc end view, end view, buchstabensalat]
    variants: [diagonals]
  fillomino:
    aliases: [allied occupation, filling]
    variants: [up-to-nine, up-to-three]
  futoshiki:
    aliases: [unequal]
    variants: [anti-king, anti-knight, arrow, between, candidates, clone, column-indexer, difference,
      double-arrow, entropic, even, extra-region, falling-diagonal, killer, little-killer, lockout, maximum,
      minimum, modular, nabner, negative-ratio, negative-xv, non-consecutive, numbered-rooms, odd, palindrome,
      quadruple, ratio, renban, rising-diagonal, row-indexer, sandwich, skyscrapers, slow-thermometer,
      thermometer, triangular-product, whispers, x-sum, xv, zipper]
  galaxies:
    aliases: [spiral galaxies, tentai show, tentaisho, galaxien]
    variants: []
  hashi:
    aliases: [hashiwokakero, hashikake, bridges]
    variants: []
  heyawake:
    aliases: [heyawacky]
    variants: []
  hidoku:
    aliases: [hidato, number snake]
    variants: []
  hitori:
    aliases: [singles]
    variants: []
  kakuro:
    aliases: [cross sums, kakkuro]
    variants: [anti-knight, negative-ratio, negative-xv, non-consecutive]
  kurodoko:
    aliases: [where is black cells, kuromasu]
    variants: []
  kurotto:
    aliases: []
    variants: []
  lits:
    aliases: [nuruomino]
    variants: []
  masyu:
    aliases: [mashu, pearl]
    variants: [full-loop]
  minesweeper:
    aliases: [mines]
    variants: []
  moon-or-sun:
    aliases: [moonsun]
    variants: []
  mosaic:
    aliases: [fill-a-pix, mosaik, count and darken]
    variants: []
  nonogram:
    aliases: [nonograms, paint by numbers, griddlers, hanjie, picross]
    variants: []
  norinori:
    aliases: []
    variants: []
  numberlink:
    aliases: [number link, arukone, nanbarinku]
    variants: [every-cell]
  nurikabe:
    aliases: [islands in the stream]
    variants: []
  nurimisaki:
    aliases: []
    variants: []
  ripple-effect:
    aliases: [ripple, hakyuu, hakyuu kouka]
    variants: [anti-knight, negative-ratio, negative-xv, non-consecutive]
  shakashaka:
    aliases: []
    variants: []
  shikaku:
    aliases: [shikaku ni kire, divide by box, rectangles, sikaku]
    variants: []
  shimaguni:
    aliases: [islands]
    variants: []
  simple-loop:
    aliases: [pure loop, rundreise]
    variants: []
  skyscrapers:
    aliases: [skyscraper, towers]
    variants: [anti-king, anti-knight, arrow, between, candidates, clone, column-indexer, difference,
      double-arrow, entropic, even, extra-region, falling-diagonal, inequality, killer, little-killer,
      lockout, maximum, minimum, modular, nabner, negative-ratio, negative-xv, non-consecutive, odd, palindrome,
      quadruple, ratio, renban, rising-diagonal, row-indexer, slow-thermometer, thermometer, triangular-product,
      whispers, xv, zipper]
  slant:
    aliases: [gokigen, gokigen naname]
    variants: []
  slitherlink:
    aliases: [slither, fences, loopy, loop the loop]
    variants: [full-loop]
  smullyanic-dynasty:
    aliases: [smullyan, smullyanic]
    variants: []
  star-battle:
    aliases: [two not touch, sternenschlacht]
    variants: []
  sudoku:
    aliases: [number place]
    variants: [anti-king, anti-knight, arrow, between, box-indexer, candidates, clone, column-indexer,
      difference, disjoint-groups, doppelganger, double-arrow, entropic, even, extra-region, falling-diagonal,
      inequality, killer, little-killer, lockout, maximum, minimum, modular, nabner, negative-ratio, negative-xv,
      non-consecutive, numbered-rooms, odd, palindrome, quadruple, ratio, region-sum, renban, rising-diagonal,
      row-indexer, sandwich, skyscrapers, slow-thermometer, thermometer, triangular-product, whispers,
      x-sum, xv, zipper]
  suguru:
    aliases: [tectonic, tectonics, number blocks, capsules]
    variants: [anti-knight, negative-ratio, negative-xv, non-consecutive]
  tapa:
    aliases: []
    variants: [no-hidden-zero]
  tents:
    aliases: [tents and trees, zeltlager]
    variants: []
  yajilin:
    aliases: [yajirin, arrow ring]
    variants: [shaded-outside]
  yin-yang:
    aliases: [shiromaru-kuromaru]
    variants: []
rules:
  anti-king: []
  anti-knight: []
  arrow: [arrows]
  between: [between-line, between-lines]
  box-indexer: []
  candidates: [pencil-marks]
  clone: [clones]
  column-indexer: []
  diagonals: []
  difference: [white-dots]
  disjoint-groups: []
  distinct-lines: [unique, unique-lines, unique-rows-and-columns]
  doppelganger: []
  double-arrow: [double-arrows]
  entropic: [entropic-line, entropy]
  even: []
  every-cell: [fill-grid, full-grid, all-cells]
  extra-region: [extra-regions]
  falling-diagonal: [negative-diagonal]
  full-loop: []
  inequality: [greater-than]
  killer: [killer-cage, killer-cages, cages]
  little-killer: [little-killers, little-killer-sum]
  lockout: [lockout-line, lockout-lines]
  maximum: []
  minimum: []
  modular: [modular-line]
  nabner: []
  negative-ratio: []
  negative-xv: []
  no-hidden-zero: []
  non-consecutive: []
  numbered-rooms: []
  odd: []
  palindrome: [palindromes]
  quadruple: [quadruples]
  ratio: [black-dots]
  region-sum: [region-sum-line]
  renban: []
  rising-diagonal: [positive-diagonal]
  row-indexer: []
  sandwich: [sandwich-sum]
  shaded-beside-walls: []
  shaded-outside: []
  skip-rooms: [empty-rooms]
  skyscrapers: []
  slow-thermometer: [slow-thermo]
  thermometer: [thermo, thermometers]
  triangular-product: []
  up-to-nine: []
  up-to-three: []
  whispers: [whisper, german-whispers]
  x-sum: [x-sums]
  xv: []
  zipper: [zipper-line]
words:
  by: author
  rules: ''
  puzzles: ''
  other-rules: ''
  example: ''
  puzzle: ''
  solution: ''
  solutions: ''
  code: ''
  solution-page: page
  lifted-rules: ''
  changed-rules: ''
  example-rules: ''
  digit-range: first last
  puzzle-page: page
  proved: ''
  all-proved: ''
  code-arrows: ''
  caution: ''
  incomplete: ''
  not-proved: ''
  one-answer: ''
  another-answer: ''
  walkthrough: ''
  hints: ''
  walk-cells: ''
  walk-abridged: count
  walk-clues: ''
  walk-lacking: ''
  contents: ''
  introduction: ''
  credits: ''
  authors: ''
  examples-by: authors
  origins: ''
  copyright: year holder
  published: publisher
  isbn: isbn
  most-proved: ''
  difficulty: difficulty
  notes: ''
  row: number
  column: number
  and: ''
  or: ''
  box: ''
  boxes: ''
  region: ''
  regions: ''
  unless-dot: ''
  instruction-booklet: ''
  puzzle-booklet: ''
  key-sheet: ''
  points: points
  one-point: ''
  points-heading: ''
  total: ''
  rules-for: numbers
  name: ''
  verdict-multiple: ''
  verdict-none: ''
  verdict-mismatch: ''
  verdict-unverified: ''
  verdict-timeout: ''
  verdict-unreadable: ''
  walk-numbers: ''
  walk-shading: 'off'
  walk-lit: ''
  walk-wedges: ''
  walk-loop: ''
  walk-pencil: ''
  walk-no-pencil: ''
  walk-middles: ''
  walk-division: region
  walk-division-steps: ''
  walk-division-ties: region
  walk-empty-dots: ''
  walk-bridges: ''
  walk-paths: ''
  walk-slants: ''
  caption-mines: ''
  caption-stars: ''
  outside-clues: ''
  clue-for-all: rules
  which-clue: ''
  goal-letters: letters
  grids-at: cells
  clue-above: clue number
  clue-below: clue number
  clue-left: clue number
  clue-right: clue number
  walk-lines: ''
rule-text:
  akari.every-cell-lit: ''
  akari.bulbs-out-of-sight: ''
  akari.counts-beside: ''
  akari.title: ''
  akari.goal: ''
  akari.credit: ''
  akari.code: ''
  aqre.room-counts: ''
  aqre.shaded-connected: ''
  aqre.no-four-in-line: ''
  aqre.title: ''
  aqre.goal: ''
  aqre.credit: ''
  aqre.code: ''
  balance-loop.single-loop: ''
  balance-loop.arms-at-circles: ''
  balance-loop.arms-at-circles.more: ''
  balance-loop.title: ''
  balance-loop.goal: ''
  balance-loop.credit: ''
  balance-loop.code: ''
  battleships.whole-fleet: ''
  battleships.ships-apart: ''
  battleships.counts-in-lines: ''
  battleships.parts-as-shown: ''
  battleships.counts-in-lines.more: ''
  battleships.parts-as-shown.more: ''
  battleships.title: ''
  battleships.goal: ''
  battleships.credit: ''
  battleships.code: ''
  binairo.no-triples: ''
  binairo.balanced: ''
  binairo.balanced.more: ''
  binairo.title: ''
  binairo.goal: ''
  binairo.credit: ''
  binairo.code: ''
  calcudoku.rows-and-columns: ''
  calcudoku.targets: ''
  calcudoku.targets.one-cell: ''
  calcudoku.targets.no-operation: ''
  calcudoku.targets.from-largest: ''
  calcudoku.targets.from-larger: ''
  calcudoku.title: ''
  calcudoku.goal: first last
  calcudoku.credit: ''
  calcudoku.code: ''
  canal-view.clues-unshaded: ''
  canal-view.counts-in-sight: ''
  canal-view.shaded-connected: ''
  canal-view.no-pools: ''
  canal-view.title: ''
  canal-view.goal: ''
  canal-view.credit: ''
  canal-view.code: ''
  castle-wall.single-loop: ''
  castle-wall.colours-tell-sides: ''
  castle-wall.counts-steps: ''
  castle-wall.colours-tell-sides.more: ''
  castle-wall.title: ''
  castle-wall.goal: ''
  castle-wall.credit: ''
  castle-wall.code: ''
  cave.clues-unshaded: ''
  cave.counts-in-sight: ''
  cave.unshaded-connected: ''
  cave.shaded-reach-edge: ''
  cave.title: ''
  cave.goal: ''
  cave.credit: ''
  cave.code: ''
  country-road.single-loop: ''
  country-road.each-room-once: ''
  country-road.counts-visits: ''
  country-road.visits-beside-walls: ''
  country-road.each-room-once.more: ''
  country-road.title: ''
  country-road.goal: ''
  country-road.credit: ''
  country-road.code: ''
  creek.counts-at-points: ''
  creek.unshaded-connected: ''
  creek.title: ''
  creek.goal: ''
  creek.credit: ''
  creek.code: ''
  dominosa.each-domino-once: ''
  dominosa.title: ''
  dominosa.goal: ''
  dominosa.credit: ''
  dominosa.code: ''
  double-choco.twin-blocks: ''
  double-choco.twin-blocks.more: ''
  double-choco.title: ''
  double-choco.goal: ''
  double-choco.credit: ''
  double-choco.code: ''
  easy-as-abc.rows-and-columns: last
  easy-as-abc.first-letters: ''
  easy-as-abc.title: ''
  easy-as-abc.goal: ''
  easy-as-abc.credit: ''
  easy-as-abc.code: ''
  fillomino.number-is-size: ''
  fillomino.equal-sizes-apart: ''
  fillomino.number-is-size.more: ''
  fillomino.equal-sizes-apart.more: ''
  fillomino.title: ''
  fillomino.goal: ''
  fillomino.credit: ''
  fillomino.code: ''
  futoshiki.rows-and-columns: ''
  futoshiki.signs: ''
  futoshiki.title: ''
  futoshiki.goal: first last
  futoshiki.credit: ''
  futoshiki.code: ''
  galaxies.symmetric-about-dots: ''
  galaxies.symmetric-about-dots.more: ''
  galaxies.title: ''
  galaxies.goal: ''
  galaxies.credit: ''
  galaxies.code: ''
  hashi.counts-bridges: ''
  hashi.bridges-never-cross: ''
  hashi.islands-joined: ''
  hashi.counts-bridges.more: ''
  hashi.title: ''
  hashi.goal: ''
  hashi.credit: ''
  hashi.code: ''
  heyawake.room-counts: ''
  heyawake.shaded-apart: ''
  heyawake.unshaded-connected: ''
  heyawake.runs-cross-one-wall: ''
  heyawake.title: ''
  heyawake.goal: ''
  heyawake.credit: ''
  heyawake.code: ''
  hidoku.consecutive-touch: ''
  hidoku.title: ''
  hidoku.goal: first last
  hidoku.credit: ''
  hidoku.code: ''
  hitori.unshaded-distinct: ''
  hitori.shaded-apart: ''
  hitori.unshaded-connected: ''
  hitori.title: ''
  hitori.goal: ''
  hitori.credit: ''
  hitori.code: ''
  kakuro.run-sums: ''
  kakuro.distinct-in-runs: ''
  kakuro.title: ''
  kakuro.goal: first last
  kakuro.credit: ''
  kakuro.code: ''
  kurodoko.clues-unshaded: ''
  kurodoko.counts-in-sight: ''
  kurodoko.shaded-apart: ''
  kurodoko.unshaded-connected: ''
  kurodoko.title: ''
  kurodoko.goal: ''
  kurodoko.credit: ''
  kurodoko.code: ''
  kurotto.clues-unshaded: ''
  kurotto.counts-blocks: ''
  kurotto.title: ''
  kurotto.goal: ''
  kurotto.credit: ''
  kurotto.code: ''
  lits.tetromino-in-each: ''
  lits.shaded-connected: ''
  lits.no-pools: ''
  lits.touching-shapes-differ: ''
  lits.tetromino-in-each.more: ''
  lits.title: ''
  lits.goal: ''
  lits.credit: ''
  lits.code: ''
  masyu.single-loop: ''
  masyu.white-pearls: ''
  masyu.black-pearls: ''
  masyu.title: ''
  masyu.goal: ''
  masyu.credit: ''
  masyu.code: ''
  minesweeper.clues-unshaded: ''
  minesweeper.counts-around: ''
  minesweeper.total: total
  minesweeper.title: ''
  minesweeper.goal: ''
  minesweeper.credit: ''
  minesweeper.code: ''
  moon-or-sun.single-loop: ''
  moon-or-sun.each-room-once: ''
  moon-or-sun.one-kind-in-each-room: ''
  moon-or-sun.kinds-alternate: ''
  moon-or-sun.each-room-once.more: ''
  moon-or-sun.title: ''
  moon-or-sun.goal: ''
  moon-or-sun.credit: ''
  moon-or-sun.code: ''
  mosaic.counts-around: ''
  mosaic.title: ''
  mosaic.goal: ''
  mosaic.credit: ''
  mosaic.code: ''
  nonogram.run-lengths: ''
  nonogram.run-lengths.more: ''
  nonogram.title: ''
  nonogram.goal: ''
  nonogram.credit: ''
  nonogram.code: ''
  norinori.so-many-in-each: ''
  norinori.dominoes: ''
  norinori.title: ''
  norinori.goal: ''
  norinori.credit: ''
  norinori.code: ''
  numberlink.no-branches: ''
  numberlink.joins-pairs: ''
  numberlink.joins-pairs.more: ''
  numberlink.title: ''
  numberlink.goal: ''
  numberlink.credit: ''
  numberlink.code: ''
  nurikabe.clues-unshaded: ''
  nurikabe.islands: ''
  nurikabe.shaded-connected: ''
  nurikabe.no-pools: ''
  nurikabe.title: ''
  nurikabe.goal: ''
  nurikabe.credit: ''
  nurikabe.code: ''
  nurimisaki.clues-unshaded: ''
  nurimisaki.circles-are-capes: ''
  nurimisaki.capes-are-circled: ''
  nurimisaki.no-plain-blocks: ''
  nurimisaki.unshaded-connected: ''
  nurimisaki.title: ''
  nurimisaki.goal: ''
  nurimisaki.credit: ''
  nurimisaki.code: ''
  ripple-effect.rooms: ''
  ripple-effect.spacing: ''
  ripple-effect.spacing.more: ''
  ripple-effect.title: ''
  ripple-effect.goal: ''
  ripple-effect.credit: ''
  ripple-effect.code: ''
  shakashaka.white-rectangles: ''
  shakashaka.counts-triangles: ''
  shakashaka.title: ''
  shakashaka.goal: ''
  shakashaka.credit: ''
  shakashaka.code: ''
  shikaku.number-is-area: ''
  shikaku.number-is-area.more: ''
  shikaku.title: ''
  shikaku.goal: ''
  shikaku.credit: ''
  shikaku.code: ''
  shimaguni.island-in-each: ''
  shimaguni.room-counts: ''
  shimaguni.islands-apart: ''
  shimaguni.neighbours-differ-in-size: ''
  shimaguni.title: ''
  shimaguni.goal: ''
  shimaguni.credit: ''
  shimaguni.code: ''
  simple-loop.visits-open-cells: ''
  simple-loop.single-loop: ''
  simple-loop.title: ''
  simple-loop.goal: ''
  simple-loop.credit: ''
  simple-loop.code: ''
  skyscrapers.rows-and-columns: ''
  skyscrapers.buildings-seen: ''
  skyscrapers.title: ''
  skyscrapers.goal: first last
  skyscrapers.credit: ''
  skyscrapers.code: ''
  slant.counts-meeting: ''
  slant.no-circuits: ''
  slant.title: ''
  slant.goal: ''
  slant.credit: ''
  slant.code: ''
  slitherlink.single-loop: ''
  slitherlink.counts-sides: ''
  slitherlink.title: ''
  slitherlink.goal: ''
  slitherlink.credit: ''
  slitherlink.code: ''
  smullyanic-dynasty.shaded-apart: ''
  smullyanic-dynasty.unshaded-connected: ''
  smullyanic-dynasty.counts-lie-when-shaded: ''
  smullyanic-dynasty.title: ''
  smullyanic-dynasty.goal: ''
  smullyanic-dynasty.credit: ''
  smullyanic-dynasty.code: ''
  star-battle.so-many-in-each: ''
  star-battle.never-touch: ''
  star-battle.title: ''
  star-battle.goal: ''
  star-battle.credit: ''
  star-battle.code: ''
  sudoku.rows-and-columns: ''
  sudoku.regions: region
  sudoku.rows-and-columns.more: count side where
  sudoku.title: ''
  sudoku.goal: first last
  sudoku.credit: ''
  sudoku.code: ''
  suguru.rooms: ''
  suguru.equal-never-touch: ''
  suguru.title: ''
  suguru.goal: ''
  suguru.credit: ''
  suguru.code: ''
  tapa.clues-unshaded: ''
  tapa.runs-in-rings: ''
  tapa.shaded-connected: ''
  tapa.no-pools: ''
  tapa.runs-in-rings.more: lone
  tapa.title: ''
  tapa.goal: ''
  tapa.credit: ''
  tapa.code: ''
  tents.tent-for-each-tree: ''
  tents.never-touch: ''
  tents.counts-in-lines: ''
  tents.counts-in-lines.more: ''
  tents.title: ''
  tents.goal: ''
  tents.credit: ''
  tents.code: ''
  yajilin.loop-visits-unshaded: ''
  yajilin.single-loop: ''
  yajilin.shaded-apart: ''
  yajilin.counts-along-arrow: ''
  yajilin.counts-along-arrow.more: ''
  yajilin.title: ''
  yajilin.goal: ''
  yajilin.credit: ''
  yajilin.code: ''
  yin-yang.both-connected: ''
  yin-yang.no-plain-blocks: ''
  yin-yang.title: ''
  yin-yang.goal: ''
  yin-yang.credit: ''
  yin-yang.code: ''
  variant.shaded-beside-walls.heading: ''
  variant.shaded-beside-walls.text: ''
  variant.shaded-beside-walls.credit: ''
  variant.shaded-beside-walls.zero: ''
  variant.shaded-beside-walls.more: ''
  variant.full-loop.heading: ''
  variant.full-loop.text: ''
  variant.full-loop.credit: ''
  variant.full-loop.zero: ''
  variant.full-loop.more: ''
  variant.distinct-lines.heading: ''
  variant.distinct-lines.text: ''
  variant.distinct-lines.credit: ''
  variant.distinct-lines.zero: ''
  variant.distinct-lines.more: ''
  variant.rising-diagonal.heading: ''
  variant.rising-diagonal.text: ''
  variant.rising-diagonal.credit: ''
  variant.rising-diagonal.zero: ''
  variant.rising-diagonal.more: ''
  variant.falling-diagonal.heading: ''
  variant.falling-diagonal.text: ''
  variant.falling-diagonal.credit: ''
  variant.falling-diagonal.zero: ''
  variant.falling-diagonal.more: ''
  variant.anti-knight.heading: ''
  variant.anti-knight.text: ''
  variant.anti-knight.credit: ''
  variant.anti-knight.zero: ''
  variant.anti-knight.more: ''
  variant.anti-king.heading: ''
  variant.anti-king.text: ''
  variant.anti-king.credit: ''
  variant.anti-king.zero: ''
  variant.anti-king.more: ''
  variant.extra-region.heading: ''
  variant.extra-region.text: ''
  variant.extra-region.credit: ''
  variant.extra-region.zero: ''
  variant.extra-region.more: ''
  variant.clone.heading: ''
  variant.clone.text: ''
  variant.clone.credit: ''
  variant.clone.zero: ''
  variant.clone.more: ''
  variant.arrow.heading: ''
  variant.arrow.text: ''
  variant.arrow.credit: ''
  variant.arrow.zero: ''
  variant.arrow.more: ''
  variant.double-arrow.heading: ''
  variant.double-arrow.text: ''
  variant.double-arrow.credit: ''
  variant.double-arrow.zero: ''
  variant.double-arrow.more: ''
  variant.between.heading: ''
  variant.between.text: ''
  variant.between.credit: ''
  variant.between.zero: ''
  variant.between.more: ''
  variant.lockout.heading: ''
  variant.lockout.text: usual
  variant.lockout.credit: ''
  variant.lockout.zero: ''
  variant.lockout.more: ''
  variant.thermometer.heading: ''
  variant.thermometer.text: ''
  variant.thermometer.credit: ''
  variant.thermometer.zero: ''
  variant.thermometer.more: ''
  variant.slow-thermometer.heading: ''
  variant.slow-thermometer.text: ''
  variant.slow-thermometer.credit: ''
  variant.slow-thermometer.zero: ''
  variant.slow-thermometer.more: ''
  variant.odd.heading: ''
  variant.odd.text: ''
  variant.odd.credit: ''
  variant.odd.zero: ''
  variant.odd.more: ''
  variant.even.heading: ''
  variant.even.text: ''
  variant.even.credit: ''
  variant.even.zero: ''
  variant.even.more: ''
  variant.minimum.heading: ''
  variant.minimum.text: ''
  variant.minimum.credit: ''
  variant.minimum.zero: ''
  variant.minimum.more: ''
  variant.maximum.heading: ''
  variant.maximum.text: ''
  variant.maximum.credit: ''
  variant.maximum.zero: ''
  variant.maximum.more: ''
  variant.difference.heading: ''
  variant.difference.text: usual
  variant.difference.credit: ''
  variant.difference.zero: ''
  variant.difference.more: ''
  variant.ratio.heading: ''
  variant.ratio.text: ''
  variant.ratio.credit: ''
  variant.ratio.zero: ''
  variant.ratio.more: ''
  variant.non-consecutive.heading: ''
  variant.non-consecutive.text: unless
  variant.non-consecutive.credit: ''
  variant.non-consecutive.zero: ''
  variant.non-consecutive.more: ''
  variant.negative-ratio.heading: ''
  variant.negative-ratio.text: ratios
  variant.negative-ratio.credit: ''
  variant.negative-ratio.zero: ''
  variant.negative-ratio.more: ''
  variant.xv.heading: ''
  variant.xv.text: ''
  variant.xv.credit: ''
  variant.xv.zero: ''
  variant.xv.more: ''
  variant.negative-xv.heading: ''
  variant.negative-xv.text: ''
  variant.negative-xv.credit: ''
  variant.negative-xv.zero: ''
  variant.negative-xv.more: ''
  variant.inequality.heading: ''
  variant.inequality.text: ''
  variant.inequality.credit: ''
  variant.inequality.zero: ''
  variant.inequality.more: ''
  variant.quadruple.heading: ''
  variant.quadruple.text: ''
  variant.quadruple.credit: ''
  variant.quadruple.zero: ''
  variant.quadruple.more: ''
  variant.candidates.heading: ''
  variant.candidates.text: ''
  variant.candidates.credit: ''
  variant.candidates.zero: ''
  variant.candidates.more: ''
  variant.row-indexer.heading: ''
  variant.row-indexer.text: ''
  variant.row-indexer.credit: ''
  variant.row-indexer.zero: ''
  variant.row-indexer.more: ''
  variant.column-indexer.heading: ''
  variant.column-indexer.text: ''
  variant.column-indexer.credit: ''
  variant.column-indexer.zero: ''
  variant.column-indexer.more: ''
  variant.little-killer.heading: ''
  variant.little-killer.text: ''
  variant.little-killer.credit: ''
  variant.little-killer.zero: ''
  variant.little-killer.more: ''
  variant.sandwich.heading: ''
  variant.sandwich.text: n
  variant.sandwich.credit: ''
  variant.sandwich.zero: ''
  variant.sandwich.more: ''
  variant.x-sum.heading: ''
  variant.x-sum.text: ''
  variant.x-sum.credit: ''
  variant.x-sum.zero: ''
  variant.x-sum.more: ''
  variant.skyscrapers.heading: ''
  variant.skyscrapers.text: ''
  variant.skyscrapers.credit: ''
  variant.skyscrapers.zero: ''
  variant.skyscrapers.more: ''
  variant.numbered-rooms.heading: ''
  variant.numbered-rooms.text: ''
  variant.numbered-rooms.credit: ''
  variant.numbered-rooms.zero: ''
  variant.numbered-rooms.more: ''
  variant.renban.heading: ''
  variant.renban.text: ''
  variant.renban.credit: ''
  variant.renban.zero: ''
  variant.renban.more: ''
  variant.palindrome.heading: ''
  variant.palindrome.text: ''
  variant.palindrome.credit: ''
  variant.palindrome.zero: ''
  variant.palindrome.more: ''
  variant.whispers.heading: ''
  variant.whispers.text: usual
  variant.whispers.credit: ''
  variant.whispers.zero: ''
  variant.whispers.more: ''
  variant.entropic.heading: ''
  variant.entropic.text: 1 2 3
  variant.entropic.credit: ''
  variant.entropic.zero: ''
  variant.entropic.more: ''
  variant.modular.heading: ''
  variant.modular.text: ''
  variant.modular.credit: ''
  variant.modular.zero: ''
  variant.modular.more: ''
  variant.nabner.heading: ''
  variant.nabner.text: ''
  variant.nabner.credit: ''
  variant.nabner.zero: ''
  variant.nabner.more: ''
  variant.zipper.heading: ''
  variant.zipper.text: ''
  variant.zipper.credit: ''
  variant.zipper.zero: ''
  variant.zipper.more: ''
  variant.triangular-product.heading: ''
  variant.triangular-product.text: ''
  variant.triangular-product.credit: ''
  variant.triangular-product.zero: ''
  variant.triangular-product.more: ''
  variant.skip-rooms.heading: ''
  variant.skip-rooms.text: ''
  variant.skip-rooms.credit: ''
  variant.skip-rooms.zero: ''
  variant.skip-rooms.more: ''
  variant.diagonals.heading: ''
  variant.diagonals.text: ''
  variant.diagonals.credit: ''
  variant.diagonals.zero: ''
  variant.diagonals.more: ''
  variant.up-to-three.heading: ''
  variant.up-to-three.text: most
  variant.up-to-three.credit: ''
  variant.up-to-three.zero: ''
  variant.up-to-three.more: ''
  variant.up-to-nine.heading: ''
  variant.up-to-nine.text: most
  variant.up-to-nine.credit: ''
  variant.up-to-nine.zero: ''
  variant.up-to-nine.more: ''
  variant.killer.heading: ''
  variant.killer.text: ''
  variant.killer.credit: ''
  variant.killer.zero: ''
  variant.killer.more: ''
  variant.every-cell.heading: ''
  variant.every-cell.text: ''
  variant.every-cell.credit: ''
  variant.every-cell.zero: ''
  variant.every-cell.more: ''
  variant.doppelganger.heading: ''
  variant.doppelganger.text: region n regions
  variant.doppelganger.credit: ''
  variant.doppelganger.zero: ''
  variant.doppelganger.more: ''
  variant.disjoint-groups.heading: ''
  variant.disjoint-groups.text: region
  variant.disjoint-groups.credit: ''
  variant.disjoint-groups.zero: ''
  variant.disjoint-groups.more: ''
  variant.box-indexer.heading: ''
  variant.box-indexer.text: ''
  variant.box-indexer.credit: ''
  variant.box-indexer.zero: ''
  variant.box-indexer.more: ''
  variant.region-sum.heading: ''
  variant.region-sum.text: region
  variant.region-sum.credit: ''
  variant.region-sum.zero: ''
  variant.region-sum.more: ''
  variant.no-hidden-zero.heading: ''
  variant.no-hidden-zero.text: ''
  variant.no-hidden-zero.credit: ''
  variant.no-hidden-zero.zero: ''
  variant.no-hidden-zero.more: ''
  variant.shaded-outside.heading: ''
  variant.shaded-outside.text: ''
  variant.shaded-outside.credit: ''
  variant.shaded-outside.zero: ''
  variant.shaded-outside.more: ''
