# The names that release 0.1.0 listed. A row of `genres` is kind, genre, name and aliases.
genres:
- [genre, heyawake, heyawake, heyawacky]
- [genre, hitori, hitori, singles]
- [genre, kurodoko, kurodoko, where is black cells, kuromasu]
- [genre, masyu, masyu, mashu, pearl]
- [genre, minesweeper, minesweeper, mines]
- [genre, nurikabe, nurikabe, islands in the stream]
- [genre, skyscrapers, skyscrapers, skyscraper, towers]
- [genre, slitherlink, slitherlink, slither, fences, loopy, loop the loop]
- [genre, smullyanic-dynasty, smullyanic-dynasty, smullyan, smullyanic]
- [genre, sudoku, sudoku, number place]
- [rule, masyu, full-loop]
- [rule, slitherlink, full-loop]
- [rule, sudoku, anti-king]
- [rule, sudoku, anti-knight]
- [rule, sudoku, arrow, arrows]
- [rule, sudoku, between, between-line, between-lines]
- [rule, sudoku, box-indexer]
- [rule, sudoku, candidates, pencil-marks]
- [rule, sudoku, clone, clones]
- [rule, sudoku, column-indexer]
- [rule, sudoku, difference, white-dots]
- [rule, sudoku, disjoint-groups]
- [rule, sudoku, doppelganger]
- [rule, sudoku, double-arrow, double-arrows]
- [rule, sudoku, entropic, entropic-line, entropy]
- [rule, sudoku, even]
- [rule, sudoku, extra-region, extra-regions]
- [rule, sudoku, falling-diagonal, negative-diagonal]
- [rule, sudoku, killer, killer-cage, killer-cages, cages]
- [rule, sudoku, little-killer, little-killers, little-killer-sum]
- [rule, sudoku, lockout, lockout-line, lockout-lines]
- [rule, sudoku, maximum]
- [rule, sudoku, minimum]
- [rule, sudoku, modular, modular-line]
- [rule, sudoku, nabner]
- [rule, sudoku, negative-ratio]
- [rule, sudoku, negative-xv]
- [rule, sudoku, non-consecutive]
- [rule, sudoku, numbered-rooms]
- [rule, sudoku, odd]
- [rule, sudoku, palindrome, palindromes]
- [rule, sudoku, quadruple, quadruples]
- [rule, sudoku, ratio, black-dots]
- [rule, sudoku, region-sum, region-sum-line]
- [rule, sudoku, renban]
- [rule, sudoku, rising-diagonal, positive-diagonal]
- [rule, sudoku, row-indexer]
- [rule, sudoku, sandwich, sandwich-sum]
- [rule, sudoku, skyscrapers]
- [rule, sudoku, slow-thermometer, slow-thermo]
- [rule, sudoku, thermometer, thermo, thermometers]
- [rule, sudoku, triangular-product]
- [rule, sudoku, whispers, whisper, german-whispers]
- [rule, sudoku, x-sum, x-sums]
- [rule, sudoku, xv]
- [rule, sudoku, zipper, zipper-line]
rules:
  heyawake: [room-counts, shaded-apart, unshaded-connected, runs-cross-one-wall]
  hitori: [unshaded-distinct, shaded-apart, unshaded-connected]
  kurodoko: [clues-unshaded, counts-in-sight, shaded-apart, unshaded-connected]
  masyu: [single-loop, white-pearls, black-pearls]
  minesweeper: [clues-unshaded, counts-around, total]
  nurikabe: [clues-unshaded, islands, shaded-connected, no-pools]
  skyscrapers: [givens, rows-and-columns, buildings-seen]
  slitherlink: [single-loop, counts-sides]
  smullyanic-dynasty: [shaded-apart, unshaded-connected, counts-lie-when-shaded]
  sudoku: [givens, rows-and-columns, regions]
formats:
  opensudoku: [sudoku, title, author, solution, author's rule text]
  pzprv3: [smullyanic-dynasty, hitori, heyawake, kurodoko, nurikabe, minesweeper, slitherlink, masyu,
    skyscrapers, sudoku, walls inside a room, title, author, solution, author's rule text]
  pzl: [heyawake, nurikabe, minesweeper, slitherlink, masyu, skyscrapers, sudoku, cages, thermometers,
    title, author, solution, solution code, author's rule text]
  yaml: [smullyanic-dynasty, hitori, heyawake, kurodoko, nurikabe, minesweeper, slitherlink, masyu, skyscrapers,
    sudoku, walls inside a room, mine total, irregular regions, cages, thermometers, anti-knight, doppelganger,
    title, author, solution, solution code, author's rule text, unexplained marks]
  sudokupad: [smullyanic-dynasty, hitori, heyawake, kurodoko, nurikabe, minesweeper, slitherlink, masyu,
    skyscrapers, sudoku, walls inside a room, mine total, irregular regions, cages, thermometers, anti-knight,
    doppelganger, title, author, solution, solution code, author's rule text, unexplained marks]
  fpuzzles: [sudoku, irregular regions, cages, thermometers, anti-knight, title, author, solution, author's
      rule text, unexplained marks]
  penpa: [smullyanic-dynasty, hitori, heyawake, kurodoko, nurikabe, minesweeper, slitherlink, masyu, skyscrapers,
    sudoku, walls inside a room, mine total, irregular regions, cages, thermometers, anti-knight, doppelganger,
    title, author, solution, solution code, author's rule text, unexplained marks]
  puzzlink: [smullyanic-dynasty, hitori, heyawake, kurodoko, nurikabe, minesweeper, slitherlink, masyu,
    skyscrapers, sudoku, walls inside a room]
  text: [smullyanic-dynasty, hitori, heyawake, kurodoko, nurikabe, minesweeper, slitherlink, masyu, skyscrapers,
    sudoku, walls inside a room, mine total, irregular regions, cages, thermometers, anti-knight, doppelganger,
    title, author, solution, solution code, author's rule text]
schemas:
  book: [align, angle, answer, arrows, at, author, backing, between-lines, black-dots, blurb, bold, bottom,
    box-indexers, cages, candidates, cell, cells, clones, colour, column-indexers, copyright, count, date,
    decoration, difficulty, digits, dots, double-arrows, edition, even, every-clue, example, extra-regions,
    fill, form, frame, from, generate, genre, grading-seconds, grid, head, height, hints, holes, introduction,
    isbn, layer, left, lines, little-killers, lockout-lines, mark, maximum, mines, minimum, notes, odd,
    outside, paper, pen, per-page, points, printer, prose, publisher, puzzles, qr, quadruples, read-as,
    regions, right, role, row-indexers, rule, rule-text, rules, ruling, sections, seed, size, solution,
    solution-cell, solution-code, solutions-per-page, sort, source, spine, spread, stars, subtitle, sum,
    symmetry, template, text, thermometers, title, top, total, trim, trust, unclaimed, unknown, url, value,
    walkthrough, walls, white-dots, width, words, xv, year]
  puzzle: [align, angle, answer, arrows, at, author, backing, between-lines, black-dots, bold, bottom,
    box-indexers, cages, candidates, cells, clones, colour, column-indexers, date, decoration, difficulty,
    digits, dots, double-arrows, even, extra-regions, fill, form, frame, from, genre, grid, head, height,
    holes, layer, left, lines, little-killers, lockout-lines, mark, maximum, mines, minimum, notes, odd,
    outside, pen, points, prose, quadruples, read-as, regions, right, role, row-indexers, rule, rules,
    ruling, size, solution, solution-code, source, spread, sum, text, thermometers, title, top, unclaimed,
    unknown, url, value, walls, white-dots, width, xv]
