# Every key of `words` and `rule-text`. Each prints as its own name, followed by its blanks.
extends: classic
words:
  by: «by {author}»
  rules: «rules»
  puzzles: «puzzles»
  other-rules: «other-rules»
  example: «example»
  puzzle: «puzzle»
  solution: «solution»
  solutions: «solutions»
  code: «code»
  solution-page: «solution-page {page}»
  lifted-rules: «lifted-rules»
  changed-rules: «changed-rules»
  example-rules: «example-rules»
  digit-range: «digit-range {first} {last}»
  puzzle-page: «puzzle-page {page}»
  proved: «proved»
  all-proved: «all-proved»
  code-arrows: «code-arrows»
  caution: «caution»
  incomplete: «incomplete»
  not-proved: «not-proved»
  one-answer: «one-answer»
  another-answer: «another-answer»
  walkthrough: «walkthrough»
  hints: «hints»
  walk-cells: «walk-cells»
  walk-abridged: «walk-abridged {count}»
  walk-clues: «walk-clues»
  walk-numbers: «walk-numbers»
  walk-wedges: «walk-wedges»
  walk-shading: «walk-shading»
  walk-loop: «walk-loop»
  walk-pencil: «walk-pencil»
  walk-no-pencil: «walk-no-pencil»
  walk-lacking: «walk-lacking»
  contents: «contents»
  introduction: «introduction»
  credits: «credits»
  authors: «authors»
  examples-by: «examples-by {authors}»
  origins: «origins»
  copyright: «copyright {year} {holder}»
  published: «published {publisher}»
  isbn: «isbn {isbn}»
  most-proved: «most-proved»
  difficulty: «difficulty {difficulty}»
  notes: «notes»
  caption-mines: «caption-mines»
  row: «row {number}»
  column: «column {number}»
  and: «and»
  or: «or»
  box: «box»
  boxes: «boxes»
  region: «region»
  regions: «regions»
  unless-dot: «unless-dot»
  outside-clues: «outside-clues»
  clue-for-all: «clue-for-all {rules}»
  which-clue: «which-clue»
  clue-above: «clue-above {clue} {number}»
  clue-below: «clue-below {clue} {number}»
  clue-left: «clue-left {clue} {number}»
  clue-right: «clue-right {clue} {number}»
  instruction-booklet: «instruction-booklet»
  puzzle-booklet: «puzzle-booklet»
  key-sheet: «key-sheet»
  points: «points {points}»
  one-point: «one-point»
  points-heading: «points-heading»
  total: «total»
  rules-for: «rules-for {numbers}»
  name: «name»
  verdict-multiple: «verdict-multiple»
  verdict-none: «verdict-none»
  verdict-mismatch: «verdict-mismatch»
  verdict-unverified: «verdict-unverified»
  verdict-timeout: «verdict-timeout»
  verdict-unreadable: «verdict-unreadable»
rule-text:
  smullyanic-dynasty.shaded-apart: «smullyanic-dynasty.shaded-apart».
  smullyanic-dynasty.unshaded-connected: «smullyanic-dynasty.unshaded-connected».
  smullyanic-dynasty.counts-lie-when-shaded: «smullyanic-dynasty.counts-lie-when-shaded».
  smullyanic-dynasty.title: «smullyanic-dynasty.title»
  smullyanic-dynasty.goal: «smullyanic-dynasty.goal {n}».
  smullyanic-dynasty.credit: «smullyanic-dynasty.credit».
  smullyanic-dynasty.code: «smullyanic-dynasty.code».
  hitori.unshaded-distinct: «hitori.unshaded-distinct».
  hitori.shaded-apart: «hitori.shaded-apart».
  hitori.unshaded-connected: «hitori.unshaded-connected».
  hitori.title: «hitori.title»
  hitori.goal: «hitori.goal {n}».
  hitori.credit: «hitori.credit».
  hitori.code: «hitori.code».
  heyawake.room-counts: «heyawake.room-counts».
  heyawake.shaded-apart: «heyawake.shaded-apart».
  heyawake.unshaded-connected: «heyawake.unshaded-connected».
  heyawake.runs-cross-one-wall: «heyawake.runs-cross-one-wall».
  heyawake.title: «heyawake.title»
  heyawake.goal: «heyawake.goal {n}».
  heyawake.credit: «heyawake.credit».
  heyawake.code: «heyawake.code».
  kurodoko.clues-unshaded: «kurodoko.clues-unshaded».
  kurodoko.counts-in-sight: «kurodoko.counts-in-sight».
  kurodoko.shaded-apart: «kurodoko.shaded-apart».
  kurodoko.unshaded-connected: «kurodoko.unshaded-connected».
  kurodoko.title: «kurodoko.title»
  kurodoko.goal: «kurodoko.goal {n}».
  kurodoko.credit: «kurodoko.credit».
  kurodoko.code: «kurodoko.code».
  nurikabe.clues-unshaded: «nurikabe.clues-unshaded».
  nurikabe.islands: «nurikabe.islands».
  nurikabe.shaded-connected: «nurikabe.shaded-connected».
  nurikabe.no-pools: «nurikabe.no-pools».
  nurikabe.title: «nurikabe.title»
  nurikabe.goal: «nurikabe.goal {n}».
  nurikabe.credit: «nurikabe.credit».
  nurikabe.code: «nurikabe.code».
  minesweeper.clues-unshaded: «minesweeper.clues-unshaded».
  minesweeper.counts-around: «minesweeper.counts-around».
  minesweeper.total: «minesweeper.total {total}».
  minesweeper.title: «minesweeper.title»
  minesweeper.goal: «minesweeper.goal {n}».
  minesweeper.credit: «minesweeper.credit».
  minesweeper.code: «minesweeper.code».
  slitherlink.single-loop: «slitherlink.single-loop».
  slitherlink.counts-sides: «slitherlink.counts-sides».
  slitherlink.title: «slitherlink.title»
  slitherlink.goal: «slitherlink.goal {n}».
  slitherlink.credit: «slitherlink.credit».
  slitherlink.code: «slitherlink.code».
  variant.full-loop.heading: «variant.full-loop.heading»
  variant.full-loop.text: «variant.full-loop.text».
  variant.full-loop.credit: «variant.full-loop.credit».
  variant.full-loop.zero: «variant.full-loop.zero».
  variant.full-loop.more: «variant.full-loop.more».
  masyu.single-loop: «masyu.single-loop».
  masyu.white-pearls: «masyu.white-pearls».
  masyu.black-pearls: «masyu.black-pearls».
  masyu.title: «masyu.title»
  masyu.goal: «masyu.goal {n}».
  masyu.credit: «masyu.credit».
  masyu.code: «masyu.code».
  skyscrapers.rows-and-columns: «skyscrapers.rows-and-columns».
  skyscrapers.buildings-seen: «skyscrapers.buildings-seen».
  skyscrapers.title: «skyscrapers.title»
  skyscrapers.goal: «skyscrapers.goal {first} {last} {n}».
  skyscrapers.credit: «skyscrapers.credit».
  skyscrapers.code: «skyscrapers.code».
  sudoku.rows-and-columns: «sudoku.rows-and-columns {first} {last} {n}».
  sudoku.regions: «sudoku.regions {region} {first} {last} {n}».
  sudoku.title: «sudoku.title»
  sudoku.goal: «sudoku.goal {first} {last} {n}».
  sudoku.credit: «sudoku.credit».
  sudoku.code: «sudoku.code».
  variant.doppelganger.heading: «variant.doppelganger.heading»
  variant.doppelganger.text: «variant.doppelganger.text {region} {n} {regions}».
  variant.doppelganger.credit: «variant.doppelganger.credit».
  variant.doppelganger.zero: «variant.doppelganger.zero».
  variant.doppelganger.more: «variant.doppelganger.more».
  variant.rising-diagonal.heading: «variant.rising-diagonal.heading»
  variant.rising-diagonal.text: «variant.rising-diagonal.text».
  variant.rising-diagonal.credit: «variant.rising-diagonal.credit».
  variant.rising-diagonal.zero: «variant.rising-diagonal.zero».
  variant.rising-diagonal.more: «variant.rising-diagonal.more».
  variant.falling-diagonal.heading: «variant.falling-diagonal.heading»
  variant.falling-diagonal.text: «variant.falling-diagonal.text».
  variant.falling-diagonal.credit: «variant.falling-diagonal.credit».
  variant.falling-diagonal.zero: «variant.falling-diagonal.zero».
  variant.falling-diagonal.more: «variant.falling-diagonal.more».
  variant.anti-knight.heading: «variant.anti-knight.heading»
  variant.anti-knight.text: «variant.anti-knight.text».
  variant.anti-knight.credit: «variant.anti-knight.credit».
  variant.anti-knight.zero: «variant.anti-knight.zero».
  variant.anti-knight.more: «variant.anti-knight.more».
  variant.anti-king.heading: «variant.anti-king.heading»
  variant.anti-king.text: «variant.anti-king.text».
  variant.anti-king.credit: «variant.anti-king.credit».
  variant.anti-king.zero: «variant.anti-king.zero».
  variant.anti-king.more: «variant.anti-king.more».
  variant.disjoint-groups.heading: «variant.disjoint-groups.heading»
  variant.disjoint-groups.text: «variant.disjoint-groups.text {region}».
  variant.disjoint-groups.credit: «variant.disjoint-groups.credit».
  variant.disjoint-groups.zero: «variant.disjoint-groups.zero».
  variant.disjoint-groups.more: «variant.disjoint-groups.more».
  variant.extra-region.heading: «variant.extra-region.heading»
  variant.extra-region.text: «variant.extra-region.text».
  variant.extra-region.credit: «variant.extra-region.credit».
  variant.extra-region.zero: «variant.extra-region.zero».
  variant.extra-region.more: «variant.extra-region.more».
  variant.killer.heading: «variant.killer.heading»
  variant.killer.text: «variant.killer.text».
  variant.killer.credit: «variant.killer.credit».
  variant.killer.zero: «variant.killer.zero».
  variant.killer.more: «variant.killer.more».
  variant.clone.heading: «variant.clone.heading»
  variant.clone.text: «variant.clone.text».
  variant.clone.credit: «variant.clone.credit».
  variant.clone.zero: «variant.clone.zero».
  variant.clone.more: «variant.clone.more».
  variant.arrow.heading: «variant.arrow.heading»
  variant.arrow.text: «variant.arrow.text {first} {last} {n}».
  variant.arrow.credit: «variant.arrow.credit».
  variant.arrow.zero: «variant.arrow.zero {first} {last} {n}».
  variant.arrow.more: «variant.arrow.more {first} {last} {n}».
  variant.double-arrow.heading: «variant.double-arrow.heading»
  variant.double-arrow.text: «variant.double-arrow.text».
  variant.double-arrow.credit: «variant.double-arrow.credit».
  variant.double-arrow.zero: «variant.double-arrow.zero».
  variant.double-arrow.more: «variant.double-arrow.more».
  variant.between.heading: «variant.between.heading»
  variant.between.text: «variant.between.text».
  variant.between.credit: «variant.between.credit».
  variant.between.zero: «variant.between.zero».
  variant.between.more: «variant.between.more».
  variant.lockout.heading: «variant.lockout.heading»
  variant.lockout.text: «variant.lockout.text {usual}».
  variant.lockout.credit: «variant.lockout.credit».
  variant.lockout.zero: «variant.lockout.zero».
  variant.lockout.more: «variant.lockout.more».
  variant.thermometer.heading: «variant.thermometer.heading»
  variant.thermometer.text: «variant.thermometer.text».
  variant.thermometer.credit: «variant.thermometer.credit».
  variant.thermometer.zero: «variant.thermometer.zero».
  variant.thermometer.more: «variant.thermometer.more».
  variant.slow-thermometer.heading: «variant.slow-thermometer.heading»
  variant.slow-thermometer.text: «variant.slow-thermometer.text».
  variant.slow-thermometer.credit: «variant.slow-thermometer.credit».
  variant.slow-thermometer.zero: «variant.slow-thermometer.zero».
  variant.slow-thermometer.more: «variant.slow-thermometer.more».
  variant.odd.heading: «variant.odd.heading»
  variant.odd.text: «variant.odd.text».
  variant.odd.credit: «variant.odd.credit».
  variant.odd.zero: «variant.odd.zero».
  variant.odd.more: «variant.odd.more».
  variant.even.heading: «variant.even.heading»
  variant.even.text: «variant.even.text {first} {last} {n}».
  variant.even.credit: «variant.even.credit».
  variant.even.zero: «variant.even.zero {first} {last} {n}».
  variant.even.more: «variant.even.more {first} {last} {n}».
  variant.minimum.heading: «variant.minimum.heading»
  variant.minimum.text: «variant.minimum.text».
  variant.minimum.credit: «variant.minimum.credit».
  variant.minimum.zero: «variant.minimum.zero».
  variant.minimum.more: «variant.minimum.more».
  variant.maximum.heading: «variant.maximum.heading»
  variant.maximum.text: «variant.maximum.text».
  variant.maximum.credit: «variant.maximum.credit».
  variant.maximum.zero: «variant.maximum.zero».
  variant.maximum.more: «variant.maximum.more».
  variant.difference.heading: «variant.difference.heading»
  variant.difference.text: «variant.difference.text {usual}».
  variant.difference.credit: «variant.difference.credit».
  variant.difference.zero: «variant.difference.zero».
  variant.difference.more: «variant.difference.more».
  variant.ratio.heading: «variant.ratio.heading»
  variant.ratio.text: «variant.ratio.text».
  variant.ratio.credit: «variant.ratio.credit».
  variant.ratio.zero: «variant.ratio.zero».
  variant.ratio.more: «variant.ratio.more».
  variant.non-consecutive.heading: «variant.non-consecutive.heading»
  variant.non-consecutive.text: «variant.non-consecutive.text {unless}».
  variant.non-consecutive.credit: «variant.non-consecutive.credit».
  variant.non-consecutive.zero: «variant.non-consecutive.zero».
  variant.non-consecutive.more: «variant.non-consecutive.more».
  variant.negative-ratio.heading: «variant.negative-ratio.heading»
  variant.negative-ratio.text: «variant.negative-ratio.text {ratios}».
  variant.negative-ratio.credit: «variant.negative-ratio.credit».
  variant.negative-ratio.zero: «variant.negative-ratio.zero».
  variant.negative-ratio.more: «variant.negative-ratio.more».
  variant.xv.heading: «variant.xv.heading»
  variant.xv.text: «variant.xv.text».
  variant.xv.credit: «variant.xv.credit».
  variant.xv.zero: «variant.xv.zero».
  variant.xv.more: «variant.xv.more».
  variant.negative-xv.heading: «variant.negative-xv.heading»
  variant.negative-xv.text: «variant.negative-xv.text».
  variant.negative-xv.credit: «variant.negative-xv.credit».
  variant.negative-xv.zero: «variant.negative-xv.zero».
  variant.negative-xv.more: «variant.negative-xv.more».
  variant.quadruple.heading: «variant.quadruple.heading»
  variant.quadruple.text: «variant.quadruple.text».
  variant.quadruple.credit: «variant.quadruple.credit».
  variant.quadruple.zero: «variant.quadruple.zero».
  variant.quadruple.more: «variant.quadruple.more».
  variant.candidates.heading: «variant.candidates.heading»
  variant.candidates.text: «variant.candidates.text».
  variant.candidates.credit: «variant.candidates.credit».
  variant.candidates.zero: «variant.candidates.zero».
  variant.candidates.more: «variant.candidates.more».
  variant.row-indexer.heading: «variant.row-indexer.heading»
  variant.row-indexer.text: «variant.row-indexer.text».
  variant.row-indexer.credit: «variant.row-indexer.credit».
  variant.row-indexer.zero: «variant.row-indexer.zero».
  variant.row-indexer.more: «variant.row-indexer.more».
  variant.column-indexer.heading: «variant.column-indexer.heading»
  variant.column-indexer.text: «variant.column-indexer.text».
  variant.column-indexer.credit: «variant.column-indexer.credit».
  variant.column-indexer.zero: «variant.column-indexer.zero».
  variant.column-indexer.more: «variant.column-indexer.more».
  variant.box-indexer.heading: «variant.box-indexer.heading»
  variant.box-indexer.text: «variant.box-indexer.text».
  variant.box-indexer.credit: «variant.box-indexer.credit».
  variant.box-indexer.zero: «variant.box-indexer.zero».
  variant.box-indexer.more: «variant.box-indexer.more».
  variant.little-killer.heading: «variant.little-killer.heading»
  variant.little-killer.text: «variant.little-killer.text».
  variant.little-killer.credit: «variant.little-killer.credit».
  variant.little-killer.zero: «variant.little-killer.zero».
  variant.little-killer.more: «variant.little-killer.more».
  variant.sandwich.heading: «variant.sandwich.heading»
  variant.sandwich.text: «variant.sandwich.text {n}».
  variant.sandwich.credit: «variant.sandwich.credit».
  variant.sandwich.zero: «variant.sandwich.zero».
  variant.sandwich.more: «variant.sandwich.more».
  variant.x-sum.heading: «variant.x-sum.heading»
  variant.x-sum.text: «variant.x-sum.text».
  variant.x-sum.credit: «variant.x-sum.credit».
  variant.x-sum.zero: «variant.x-sum.zero».
  variant.x-sum.more: «variant.x-sum.more».
  variant.skyscrapers.heading: «variant.skyscrapers.heading»
  variant.skyscrapers.text: «variant.skyscrapers.text».
  variant.skyscrapers.credit: «variant.skyscrapers.credit».
  variant.skyscrapers.zero: «variant.skyscrapers.zero».
  variant.skyscrapers.more: «variant.skyscrapers.more».
  variant.numbered-rooms.heading: «variant.numbered-rooms.heading»
  variant.numbered-rooms.text: «variant.numbered-rooms.text».
  variant.numbered-rooms.credit: «variant.numbered-rooms.credit».
  variant.numbered-rooms.zero: «variant.numbered-rooms.zero».
  variant.numbered-rooms.more: «variant.numbered-rooms.more».
  variant.renban.heading: «variant.renban.heading»
  variant.renban.text: «variant.renban.text».
  variant.renban.credit: «variant.renban.credit».
  variant.renban.zero: «variant.renban.zero».
  variant.renban.more: «variant.renban.more».
  variant.palindrome.heading: «variant.palindrome.heading»
  variant.palindrome.text: «variant.palindrome.text».
  variant.palindrome.credit: «variant.palindrome.credit».
  variant.palindrome.zero: «variant.palindrome.zero».
  variant.palindrome.more: «variant.palindrome.more».
  variant.whispers.heading: «variant.whispers.heading»
  variant.whispers.text: «variant.whispers.text {usual}».
  variant.whispers.credit: «variant.whispers.credit».
  variant.whispers.zero: «variant.whispers.zero».
  variant.whispers.more: «variant.whispers.more».
  variant.region-sum.heading: «variant.region-sum.heading»
  variant.region-sum.text: «variant.region-sum.text {region}».
  variant.region-sum.credit: «variant.region-sum.credit».
  variant.region-sum.zero: «variant.region-sum.zero».
  variant.region-sum.more: «variant.region-sum.more».
  variant.entropic.heading: «variant.entropic.heading»
  variant.entropic.text: «variant.entropic.text {1} {2} {3}».
  variant.entropic.credit: «variant.entropic.credit».
  variant.entropic.zero: «variant.entropic.zero».
  variant.entropic.more: «variant.entropic.more».
  variant.modular.heading: «variant.modular.heading»
  variant.modular.text: «variant.modular.text».
  variant.modular.credit: «variant.modular.credit».
  variant.modular.zero: «variant.modular.zero».
  variant.modular.more: «variant.modular.more».
  variant.nabner.heading: «variant.nabner.heading»
  variant.nabner.text: «variant.nabner.text».
  variant.nabner.credit: «variant.nabner.credit».
  variant.nabner.zero: «variant.nabner.zero».
  variant.nabner.more: «variant.nabner.more».
  variant.zipper.heading: «variant.zipper.heading»
  variant.zipper.text: «variant.zipper.text».
  variant.zipper.credit: «variant.zipper.credit».
  variant.zipper.zero: «variant.zipper.zero».
  variant.zipper.more: «variant.zipper.more».
  variant.triangular-product.heading: «variant.triangular-product.heading»
  variant.triangular-product.text: «variant.triangular-product.text».
  variant.triangular-product.credit: «variant.triangular-product.credit».
  variant.triangular-product.zero: «variant.triangular-product.zero».
  variant.triangular-product.more: «variant.triangular-product.more».
