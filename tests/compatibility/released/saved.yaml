# What release 0.1.0 read in each file of saved/.
# `puzzles` has the facts of each puzzle of saved/yaml.yaml, in order. `files` lists the puzzles of
# each file, with the keys and facts that its format changed; null is one that it lost.
puzzles:
  arrows:
    genre: sudoku
    size: [6, 6]
    title: Quiver
    verdict: unique
    answer:
    - [1, 4, 5, 2, 6, 3]
    - [2, 3, 6, 1, 5, 4]
    - [5, 1, 2, 3, 4, 6]
    - [3, 6, 4, 5, 2, 1]
    - [4, 5, 3, 6, 1, 2]
    - [6, 2, 1, 4, 3, 5]
    codes: {row 2: '236154', column 3: '562431'}
  between:
    genre: sudoku
    size: [6, 6]
    title: In and Out
    verdict: unique
    answer:
    - [5, 3, 4, 1, 6, 2]
    - [6, 1, 2, 4, 3, 5]
    - [3, 5, 1, 2, 4, 6]
    - [4, 2, 6, 5, 1, 3]
    - [1, 6, 5, 3, 2, 4]
    - [2, 4, 3, 6, 5, 1]
    codes: {row 2: '612435', column 3: '421653'}
  braids:
    genre: sudoku
    size: [6, 6]
    title: Braids
    verdict: unique
    answer:
    - [5, 1, 3, 6, 4, 2]
    - [6, 4, 2, 5, 3, 1]
    - [2, 5, 4, 3, 1, 6]
    - [3, 6, 1, 4, 2, 5]
    - [1, 3, 5, 2, 6, 4]
    - [4, 2, 6, 1, 5, 3]
    codes: {row 2: '642531', column 3: '324156'}
  clones:
    genre: sudoku
    size: [6, 6]
    rules: [disjoint-groups]
    title: Twins
    verdict: unique
    answer:
    - [2, 1, 3, 4, 5, 6]
    - [6, 4, 5, 1, 3, 2]
    - [1, 3, 2, 6, 4, 5]
    - [4, 5, 6, 2, 1, 3]
    - [3, 6, 4, 5, 2, 1]
    - [5, 2, 1, 3, 6, 4]
    codes: {row 2: '645132', column 3: '352641'}
  diagonals:
    genre: sudoku
    size: [6, 6]
    rules: [falling-diagonal, rising-diagonal]
    title: Crossed Paths
    verdict: unique
    answer:
    - [5, 4, 2, 3, 1, 6]
    - [3, 6, 1, 4, 5, 2]
    - [6, 1, 3, 2, 4, 5]
    - [2, 5, 4, 1, 6, 3]
    - [4, 3, 5, 6, 2, 1]
    - [1, 2, 6, 5, 3, 4]
    codes: {row 2: '361452', column 3: '213456'}
  doppelganger:
    genre: sudoku
    size: [4, 4]
    rules: [doppelganger]
    title: Small Double
    verdict: unique
    answer:
    - [4, 3, 0, 2]
    - [2, 0, 1, 3]
    - [0, 4, 2, 1]
    - [3, 1, 4, 0]
    codes: {row 2: '2013'}
  heyawake:
    genre: heyawake
    size: [7, 7]
    title: Eleven Rooms
    verdict: unique
    answer: ['...#..#', .#..#.., '...#..#', '#....#.', .#....., ..#.#.., '.....#.']
    codes: {row 2: '11', column 3: '1'}
  hitori:
    genre: hitori
    size: [6, 6]
    title: Quiet Company
    verdict: unique
    answer: ['#....#', ..#.#., '#.....', .#..#., '...#.#', .#....]
    codes: {row 2: '11', column 3: '1'}
  indexers:
    genre: sudoku
    size: [6, 6]
    title: Card Index
    verdict: unique
    answer:
    - [5, 2, 6, 3, 1, 4]
    - [1, 3, 4, 6, 5, 2]
    - [2, 6, 3, 1, 4, 5]
    - [4, 1, 5, 2, 6, 3]
    - [3, 5, 1, 4, 2, 6]
    - [6, 4, 2, 5, 3, 1]
    codes: {row 2: '134652', column 3: '643512'}
  kings:
    genre: sudoku
    size: [6, 6]
    rules: [anti-king]
    title: Royal Seals
    verdict: unique
    answer:
    - [1, 4, 3, 5, 6, 2]
    - [5, 2, 6, 4, 3, 1]
    - [4, 3, 5, 1, 2, 6]
    - [6, 1, 2, 3, 5, 4]
    - [2, 5, 4, 6, 1, 3]
    - [3, 6, 1, 2, 4, 5]
    codes: {row 2: '526431', column 3: '365241'}
  knights:
    genre: sudoku
    size: [6, 6]
    rules: [anti-knight]
    title: Hill and Dale
    verdict: unique
    answer:
    - [6, 2, 3, 4, 5, 1]
    - [1, 5, 4, 6, 2, 3]
    - [5, 4, 6, 1, 3, 2]
    - [2, 3, 1, 5, 4, 6]
    - [3, 1, 5, 2, 6, 4]
    - [4, 6, 2, 3, 1, 5]
    codes: {row 2: '154623', column 3: '346152'}
  kropki:
    genre: sudoku
    size: [6, 6]
    rules: [negative-ratio, non-consecutive]
    title: Salt and Pepper
    verdict: unique
    answer:
    - [5, 1, 2, 3, 6, 4]
    - [3, 4, 6, 5, 1, 2]
    - [6, 2, 4, 1, 5, 3]
    - [1, 5, 3, 2, 4, 6]
    - [2, 6, 5, 4, 3, 1]
    - [4, 3, 1, 6, 2, 5]
    codes: {row 2: '346512', column 3: '264351'}
  kurodoko:
    genre: kurodoko
    size: [7, 7]
    title: Lines of Sight
    verdict: unique
    answer: ['....#..', .#.#..., '....#..', '......#', '....#..', '#....#.', '....#..']
    codes: {row 2: '11', column 3: '0'}
  little-killer:
    genre: sudoku
    size: [6, 6]
    title: Slanting Rain
    verdict: unique
    answer:
    - [3, 2, 4, 1, 6, 5]
    - [1, 6, 5, 4, 3, 2]
    - [6, 3, 2, 5, 1, 4]
    - [4, 5, 1, 6, 2, 3]
    - [5, 1, 3, 2, 4, 6]
    - [2, 4, 6, 3, 5, 1]
    codes: {row 2: '165432', column 3: '452136'}
  masyu:
    genre: masyu
    size: [7, 7]
    title: String of Pearls
    verdict: unique
    answer:
      h: ['011101', '011010', '110010', '000000', '010100', '011110', '111111']
      v: ['0100111', '0001001', '1011111', '1011111', '1100011', '1000001']
    codes: {row 2: '21', column 3: '2'}
  masyu-full:
    genre: masyu
    size: [6, 6]
    rules: [full-loop]
    title: Grand Tour
    verdict: unique
    answer:
      h: ['11011', '01001', '01101', '01110', '01100', '11101']
      v: ['101101', '110110', '100001', '110011', '100111']
    codes: {row 2: '11', column 3: '1'}
  minesweeper:
    genre: minesweeper
    size: [7, 7]
    title: A Careful Dozen
    verdict: unique
    answer: ['...#...', .#....., ..#...., .#...#., .#..###, ..#...., '...##..']
    codes: {row 2: '1', column 3: '11'}
  nurikabe:
    genre: nurikabe
    size: [7, 7]
    title: Archipelago
    author: Zoë Setter
    date: '2024-05-01'
    url: https://example.com/p/1
    difficulty: hard
    notes: |-
      Two lines
      of notes.
    prose: The usual rules apply.
    verdict: unique
    answer: ['##...##', .#.##.#, .###..#, '#..#.##', '####.#.', '#..###.', '####.#.']
    codes: {row 2: '121', column 3: '111'}
  ribbons:
    genre: sudoku
    size: [6, 6]
    title: Three Ribbons
    verdict: unique
    answer:
    - [6, 5, 3, 4, 2, 1]
    - [1, 4, 2, 3, 5, 6]
    - [2, 6, 5, 1, 3, 4]
    - [4, 3, 1, 5, 6, 2]
    - [3, 2, 4, 6, 1, 5]
    - [5, 1, 6, 2, 4, 3]
    codes: {row 2: '142356', column 3: '325146'}
  sandwich:
    genre: sudoku
    size: [6, 6]
    title: Packed Lunch
    verdict: unique
    answer:
    - [3, 1, 4, 5, 6, 2]
    - [6, 2, 5, 4, 3, 1]
    - [5, 6, 2, 3, 1, 4]
    - [4, 3, 1, 6, 2, 5]
    - [2, 5, 3, 1, 4, 6]
    - [1, 4, 6, 2, 5, 3]
    codes: {row 2: '625431', column 3: '452136'}
  skyscrapers:
    genre: skyscrapers
    size: [5, 5]
    title: Old Town
    verdict: unique
    answer:
    - [5, 4, 3, 2, 1]
    - [1, 3, 4, 5, 2]
    - [2, 5, 1, 4, 3]
    - [4, 1, 2, 3, 5]
    - [3, 2, 5, 1, 4]
    codes: {row 2: '13452', column 3: '34125'}
  slitherlink:
    genre: slitherlink
    size: [6, 6]
    title: Garden Fence
    verdict: unique
    answer:
      h: ['101110', '010001', '011101', '010100', '010101', '100100', '000111']
      v: ['1110010', '1000001', '1100110', '1011010', '1100101', '0001001']
    codes: {row 2: '6', column 3: '2'}
  slitherlink-full:
    genre: slitherlink
    size: [5, 5]
    rules: [full-loop]
    title: Every Post
    verdict: unique
    answer:
      h: ['11111', '11010', '10100', '00100', '01010', '11111']
      v: ['100001', '001111', '110011', '111111', '100001']
    codes: {row 2: '11', column 3: '22'}
  smullyanic:
    genre: smullyanic-dynasty
    size: [5, 5]
    title: First Court
    verdict: unique
    answer: ['....#', '#....', '...#.', ..#.., '#..#.']
    codes: {row 2: '1', column 3: '1'}
  sudoku:
    genre: sudoku
    size: [9, 9]
    title: Morning Paper
    author: Zoë Setter
    date: '2024-05-01'
    url: https://example.com/p/1
    difficulty: hard
    notes: |-
      Two lines
      of notes.
    prose: The usual rules apply.
    verdict: unique
    answer:
    - [7, 1, 3, 9, 4, 8, 5, 6, 2]
    - [2, 6, 4, 3, 5, 1, 7, 9, 8]
    - [9, 5, 8, 2, 6, 7, 4, 1, 3]
    - [6, 8, 2, 1, 7, 3, 9, 5, 4]
    - [4, 9, 7, 5, 8, 6, 3, 2, 1]
    - [1, 3, 5, 4, 9, 2, 6, 8, 7]
    - [8, 7, 9, 6, 2, 4, 1, 3, 5]
    - [5, 4, 1, 8, 3, 9, 2, 7, 6]
    - [3, 2, 6, 7, 1, 5, 8, 4, 9]
    codes: {row 2: '264351798', column 3: '348275916'}
  sudoku-irregular:
    genre: sudoku
    size: [6, 6]
    title: Crazy Paving
    verdict: unique
    answer:
    - [3, 1, 4, 2, 6, 5]
    - [2, 4, 6, 5, 1, 3]
    - [1, 5, 3, 6, 2, 4]
    - [4, 6, 2, 3, 5, 1]
    - [6, 3, 5, 1, 4, 2]
    - [5, 2, 1, 4, 3, 6]
    codes: {row 2: '246513', column 3: '463251'}
  sudoku-killer:
    genre: sudoku
    size: [6, 6]
    title: Small Change
    verdict: unique
    answer:
    - [1, 4, 3, 5, 2, 6]
    - [5, 2, 6, 1, 4, 3]
    - [2, 3, 1, 6, 5, 4]
    - [6, 5, 4, 2, 3, 1]
    - [4, 6, 2, 3, 1, 5]
    - [3, 1, 5, 4, 6, 2]
    codes: {row 2: '526143', column 3: '361425'}
  sudoku-thermo:
    genre: sudoku
    size: [6, 6]
    title: Warm Spell
    verdict: unique
    answer:
    - [5, 6, 3, 1, 4, 2]
    - [4, 2, 1, 6, 5, 3]
    - [3, 4, 6, 5, 2, 1]
    - [1, 5, 2, 3, 6, 4]
    - [2, 1, 5, 4, 3, 6]
    - [6, 3, 4, 2, 1, 5]
    codes: {row 2: '421653', column 3: '316254'}
  xv:
    genre: sudoku
    size: [6, 6]
    rules: [negative-xv]
    title: Roman Holiday
    verdict: unique
    answer:
    - [1, 4, 2, 5, 3, 6]
    - [6, 3, 5, 4, 2, 1]
    - [5, 1, 3, 2, 6, 4]
    - [2, 6, 4, 1, 5, 3]
    - [3, 2, 1, 6, 4, 5]
    - [4, 5, 6, 3, 1, 2]
    codes: {row 2: '635421', column 3: '253416'}
  zippers:
    genre: sudoku
    size: [6, 6]
    title: Haberdashery
    verdict: unique
    answer:
    - [1, 2, 3, 5, 4, 6]
    - [6, 4, 5, 1, 3, 2]
    - [4, 6, 1, 2, 5, 3]
    - [3, 5, 2, 6, 1, 4]
    - [5, 3, 6, 4, 2, 1]
    - [2, 1, 4, 3, 6, 5]
    codes: {row 2: '645132', column 3: '351264'}
  second-sudoku:
    genre: sudoku
    size: [9, 9]
    title: Plain Sailing
    difficulty: '1'
    verdict: unique
    answer:
    - [6, 2, 8, 1, 4, 9, 5, 7, 3]
    - [7, 4, 9, 6, 3, 5, 2, 1, 8]
    - [3, 5, 1, 2, 7, 8, 6, 9, 4]
    - [2, 7, 3, 5, 9, 1, 8, 4, 6]
    - [8, 1, 6, 3, 2, 4, 7, 5, 9]
    - [5, 9, 4, 7, 8, 6, 1, 3, 2]
    - [1, 3, 5, 4, 6, 2, 9, 8, 7]
    - [4, 8, 2, 9, 1, 7, 3, 6, 5]
    - [9, 6, 7, 8, 5, 3, 4, 2, 1]
  minesweeper-no-total:
    genre: minesweeper
    size: [7, 7]
    title: A Careful Dozen
    verdict: unique
    answer: ['...#...', .#....., ..#...., .#...#., .#..###, ..#...., '...##..']
    codes: {row 2: '1', column 3: '11'}
  walls:
    genre: heyawake
    size: [3, 4]
    title: Inner Wall
    verdict: multiple
  wide-numbers:
    genre: nurikabe
    size: [4, 6]
    title: Wide Numbers
    verdict: multiple
  unusual-clues:
    genre: sudoku
    size: [6, 6]
    title: Unusual Clues
    verdict: multiple
  no-boxes:
    genre: sudoku
    size: [4, 4]
    title: No Boxes
    verdict: unique
    answer:
    - [1, 2, 3, 4]
    - [2, 3, 4, 1]
    - [3, 4, 1, 2]
    - [4, 1, 2, 3]
  drawing:
    size: [4, 5]
    title: Only a Drawing
    verdict: unverified
  decorated:
    genre: sudoku
    size: [4, 4]
    title: Decorated
    verdict: unique
    answer:
    - [1, 2, 3, 4]
    - [3, 4, 1, 2]
    - [2, 1, 4, 3]
    - [4, 3, 2, 1]
  unexplained:
    genre: sudoku
    size: [4, 4]
    title: Unexplained
    verdict: unverified
files:
  yaml.yaml:
    arrows: {}
    between: {}
    braids: {}
    clones: {}
    diagonals: {}
    doppelganger: {}
    heyawake: {}
    hitori: {}
    indexers: {}
    kings: {}
    knights: {}
    kropki: {}
    kurodoko: {}
    little-killer: {}
    masyu: {}
    masyu-full: {}
    minesweeper: {}
    nurikabe: {}
    ribbons: {}
    sandwich: {}
    skyscrapers: {}
    slitherlink: {}
    slitherlink-full: {}
    smullyanic: {}
    sudoku: {}
    sudoku-irregular: {}
    sudoku-killer: {}
    sudoku-thermo: {}
    xv: {}
    zippers: {}
    second-sudoku: {}
    minesweeper-no-total: {}
    walls: {}
    wide-numbers: {}
    unusual-clues: {}
    no-boxes: {}
    drawing: {}
    decorated: {}
    unexplained: {}
  text.txt:
    arrows: {}
    between: {}
    braids: {}
    clones: {}
    diagonals: {}
    doppelganger: {}
    heyawake: {}
    hitori: {}
    indexers: {}
    kings: {}
    knights: {}
    kropki: {}
    kurodoko: {}
    little-killer: {}
    masyu: {}
    masyu-full: {}
    minesweeper: {}
    nurikabe: {}
    ribbons: {}
    sandwich: {}
    skyscrapers: {}
    slitherlink: {}
    slitherlink-full: {}
    smullyanic: {}
    sudoku: {}
    sudoku-irregular: {}
    sudoku-killer: {}
    sudoku-thermo: {}
    xv: {}
    zippers: {}
    second-sudoku: {}
    minesweeper-no-total: {}
    walls: {}
    wide-numbers: {}
    unusual-clues: {}
    no-boxes: {}
    decorated:
      keys: {decoration: null}
    unexplained:
      keys:
        unknown: [a hidden cage, 5 marks that text cannot hold]
        unclaimed: null
  penpa.txt:
    arrows: {}
    between: {}
    braids: {}
    clones: {}
    diagonals: {}
    doppelganger: {}
    heyawake: {}
    hitori: {}
    indexers: {}
    kings: {}
    knights: {}
    kropki: {}
    kurodoko: {}
    little-killer: {}
    masyu: {}
    masyu-full: {}
    minesweeper: {}
    nurikabe:
      keys: {date: null, difficulty: null, notes: null}
      facts: {date: null, difficulty: null, notes: null}
    ribbons: {}
    sandwich: {}
    skyscrapers: {}
    slitherlink: {}
    slitherlink-full: {}
    smullyanic: {}
    sudoku:
      keys: {date: null, difficulty: null, notes: null}
      facts: {date: null, difficulty: null, notes: null}
    sudoku-irregular: {}
    sudoku-killer: {}
    sudoku-thermo: {}
    xv: {}
    zippers: {}
    second-sudoku:
      keys: {difficulty: null}
      facts: {difficulty: null}
    minesweeper-no-total: {}
    walls: {}
    wide-numbers: {}
    no-boxes: {}
    drawing:
      keys:
        unclaimed:
        - {mark: fill, cells: r1c2, colour: '#b3ffb3'}
        - {mark: fill, cells: r2c2, colour: '#b3ffb3'}
        - mark: text
          cells: r2c4
          at: [3.5, 1.5]
          text: A
        - mark: shape
          cells: r1c4
          at: [3.5, 0.5]
          width: 0.7
          height: 0.7
          fill: '#bfbfbf'
        - mark: line
          cells: r3c1 r3c2
          points:
          - [0.5, 2.5]
          - [1.5, 2.5]
          pen: {colour: '#208020', width: heavy}
        - mark: line
          cells: r3c2 r4c3
          points:
          - [1.5, 2.5]
          - [2.5, 3.5]
          pen: {colour: '#208020', width: heavy}
        - mark: outline
          cells: r4c1 r4c2
          pen: {colour: '#ff0000'}
    unexplained:
      keys:
        unclaimed:
        - {mark: fill, cells: r1c2, colour: '#b3ffb3'}
        - {mark: fill, cells: r2c2, colour: '#b3ffb3'}
        - mark: shape
          cells: r1c4
          at: [3.5, 0.5]
          width: 0.7
          height: 0.7
          fill: '#bfbfbf'
        - mark: line
          cells: r3c1 r3c2
          points:
          - [0.5, 2.5]
          - [1.5, 2.5]
          pen: {colour: '#208020', width: heavy}
        - mark: line
          cells: r3c2 r4c3
          points:
          - [1.5, 2.5]
          - [2.5, 3.5]
          pen: {colour: '#208020', width: heavy}
        - mark: outline
          cells: r4c1 r4c2
          pen: {colour: '#ff0000'}
  puzzlink.txt:
    heyawake:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    hitori:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    kurodoko:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    masyu:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    masyu-full:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    nurikabe:
      keys: {title: null, author: null, date: null, url: null, difficulty: null, notes: null, prose: null,
        solution-code: null, solution: null}
      facts: {title: null, author: null, date: null, url: null, difficulty: null, notes: null, prose: null,
        codes: null}
    skyscrapers:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    slitherlink:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    slitherlink-full:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    smullyanic:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    sudoku:
      keys: {title: null, author: null, date: null, url: null, difficulty: null, notes: null, prose: null,
        solution-code: null, solution: null}
      facts: {title: null, author: null, date: null, url: null, difficulty: null, notes: null, prose: null,
        codes: null}
    sudoku-killer:
      keys:
        title: null
        cages: null
        solution-code: null
        solution: null
        unknown: ['extra rules that the link does not describe (v:)']
      facts: {title: null, verdict: unverified, answer: null, codes: null}
    second-sudoku:
      keys: {title: null, difficulty: null, solution: null}
      facts: {title: null, difficulty: null}
    minesweeper-no-total:
      keys: {title: null, solution-code: null, solution: null}
      facts: {title: null, codes: null}
    walls:
      keys: {title: null}
      facts: {title: null}
    wide-numbers:
      keys: {title: null}
      facts: {title: null}
    decorated:
      keys: {title: null, decoration: null}
      facts: {title: null}
    unexplained:
      keys:
        title: null
        unknown: ['extra rules that the link does not describe (v:)']
        unclaimed: null
      facts: {title: null}
  sudokupad.txt:
    arrows: {}
    between: {}
    braids: {}
    clones: {}
    diagonals: {}
    doppelganger: {}
    heyawake:
      keys: {solution: null}
    hitori:
      keys: {solution: null}
    indexers: {}
    kings: {}
    knights: {}
    kropki: {}
    kurodoko:
      keys: {solution: null}
    little-killer: {}
    masyu:
      keys: {solution: null}
    masyu-full:
      keys: {solution: null}
    minesweeper:
      keys: {solution: null}
    nurikabe:
      keys: {notes: null, solution: null}
      facts: {notes: null}
    ribbons: {}
    sandwich: {}
    skyscrapers: {}
    slitherlink:
      keys: {solution: null}
    slitherlink-full:
      keys: {solution: null}
    smullyanic:
      keys: {solution: null}
    sudoku:
      keys: {notes: null}
      facts: {notes: null}
    sudoku-irregular: {}
    sudoku-killer: {}
    sudoku-thermo: {}
    xv: {}
    zippers: {}
    second-sudoku: {}
    minesweeper-no-total:
      keys: {solution: null}
    walls: {}
    wide-numbers: {}
    unusual-clues: {}
    no-boxes: {}
    drawing:
      keys:
        unclaimed:
        - {mark: fill, cells: r1c2, colour: '#b3ffb3'}
        - {mark: fill, cells: r2c2, colour: '#b3ffb3'}
        - mark: line
          cells: r3c1 r3c2 r4c3
          points:
          - [0.5, 2.5]
          - [1.5, 2.5]
          - [2.5, 3.5]
          pen: {colour: '#208020', width: 0.0625}
        - mark: outline
          cells: r4c1 r4c2
          pen: {colour: '#ff0000'}
        - mark: shape
          cells: r1c4
          at: [3.5, 0.5]
          width: 0.6
          height: 0.6
          fill: '#bfbfbf'
        - mark: text
          cells: r2c4
          at: [3.5, 1.5]
          text: A
    unexplained:
      keys:
        grid: |
          1 . . .
          . . 1 .
          2 . 4 .
          . 3 . 1
        unclaimed:
        - {mark: fill, cells: r1c2, colour: '#b3ffb3'}
        - {mark: fill, cells: r2c2, colour: '#b3ffb3'}
        - mark: line
          cells: r3c1 r3c2 r4c3
          points:
          - [0.5, 2.5]
          - [1.5, 2.5]
          - [2.5, 3.5]
          pen: {colour: '#208020', width: 0.0625}
        - mark: outline
          cells: r4c1 r4c2
          pen: {colour: '#ff0000'}
        - mark: shape
          cells: r1c4
          at: [3.5, 0.5]
          width: 0.6
          height: 0.6
          fill: '#bfbfbf'
        - mark: text
          cells: r2c4
          at: [3.5, 1.5]
          text: A
        - mark: text
          cells: r2c4
          at: [3.5, 1.5]
          text: '2'
          bold: true
  fpuzzles.txt:
    arrows:
      keys: {solution-code: null}
      facts: {codes: null}
    between:
      keys: {solution-code: null}
      facts: {codes: null}
    braids:
      keys: {solution-code: null}
      facts: {codes: null}
    clones:
      keys: {solution-code: null}
      facts: {codes: null}
    diagonals:
      keys: {solution-code: null}
      facts: {codes: null}
    indexers:
      keys: {solution-code: null}
      facts: {codes: null}
    kings:
      keys: {solution-code: null}
      facts: {codes: null}
    knights:
      keys: {solution-code: null}
      facts: {codes: null}
    kropki:
      keys: {solution-code: null}
      facts: {codes: null}
    little-killer:
      keys: {solution-code: null}
      facts: {codes: null}
    ribbons:
      keys: {solution-code: null}
      facts: {codes: null}
    sandwich:
      keys: {solution-code: null}
      facts: {codes: null}
    sudoku:
      keys: {date: null, difficulty: null, notes: null, solution-code: null}
      facts: {date: null, difficulty: null, notes: null, codes: null}
    sudoku-irregular:
      keys: {solution-code: null}
      facts: {codes: null}
    sudoku-killer:
      keys: {solution-code: null}
      facts: {codes: null}
    sudoku-thermo:
      keys: {solution-code: null}
      facts: {codes: null}
    xv:
      keys: {solution-code: null}
      facts: {codes: null}
    zippers:
      keys: {solution-code: null}
      facts: {codes: null}
    second-sudoku:
      keys: {difficulty: null}
      facts: {difficulty: null}
    no-boxes: {}
    unexplained:
      keys:
        unclaimed:
        - {mark: fill, cells: r1c2, colour: '#b3ffb3'}
        - {mark: fill, cells: r2c2, colour: '#b3ffb3'}
        - mark: line
          cells: r3c1 r3c2 r4c3
          points:
          - [0.5, 2.5]
          - [1.5, 2.5]
          - [2.5, 3.5]
          pen: {colour: '#208020', width: 0.08}
        - mark: shape
          cells: r1c4
          at: [3.5, 0.5]
          width: 0.6
          height: 0.6
          fill: '#bfbfbf'
        - mark: outline
          cells: r4c1 r4c2
          pen:
            colour: '#ff0000'
            dash: [0.08, 0.06]
        - mark: text
          cells: r2c4
          at: [3.5, 1.5]
          text: A
  opensudoku.opensudoku:
    sudoku:
      keys: {solution-code: null}
      facts: {codes: null}
    second-sudoku: {}
  pzprv3/heyawake.txt:
    heyawake:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/hitori.txt:
    hitori:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/kurodoko.txt:
    kurodoko:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/masyu-full.txt:
    masyu-full:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/masyu.txt:
    masyu:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/minesweeper-no-total.txt:
    minesweeper-no-total:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/nurikabe.txt:
    nurikabe:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/skyscrapers.txt:
    skyscrapers:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/slitherlink-full.txt:
    slitherlink-full:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/slitherlink.txt:
    slitherlink:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/smullyanic.txt:
    smullyanic:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/sudoku-killer.txt:
    sudoku-killer:
      keys:
        cages: null
        solution-code: null
        unknown: ['extra rules that the link does not describe (v:)']
      facts: {verdict: unverified, answer: null, codes: null}
  pzprv3/sudoku.txt:
    sudoku:
      keys: {solution-code: null}
      facts: {codes: null}
  pzprv3/walls.txt:
    walls: {}
  pzprv3/wide-numbers.txt:
    wide-numbers: {}
  pzl/heyawake.pzl:
    heyawake: {}
  pzl/knights.pzl:
    knights:
      keys:
        rules: null
        minimum: null
        maximum: null
        unknown: [the rules of the variant type 'sudoku+variant']
      facts: {rules: null, verdict: unverified, answer: null, codes: null}
  pzl/masyu.pzl:
    masyu: {}
  pzl/minesweeper-no-total.pzl:
    minesweeper-no-total: {}
  pzl/nurikabe.pzl:
    nurikabe: {}
  pzl/skyscrapers.pzl:
    skyscrapers: {}
  pzl/slitherlink.pzl:
    slitherlink: {}
  pzl/sudoku-killer.pzl:
    sudoku-killer: {}
  pzl/sudoku-thermo.pzl:
    sudoku-thermo: {}
  pzl/sudoku.pzl:
    sudoku: {}
