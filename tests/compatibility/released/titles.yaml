# What release 0.1.0 read in each file, with each of its `words` in place of {words}.
a sudoku under a title:
  file: |
    {words}
    1 . . .
    . . 1 2
    2 . 4 .
    . 3 . 1
  words: [Mosaic, Bridges, Islands, Cave, Kakuro, Cross Sums, Rectangles, Pattern, Norinori, Star Battle,
    Two Not Touch, Yajilin, Nonogram, Shikaku, Hashi, Tents, Light Up, Suguru, Futoshiki, Keen, Star Battle
      Sudoku, Kakuro Sudoku, Mosaic Number Place]
  facts:
    genre: sudoku
    size: [4, 4]
    title: '{words}'
    verdict: unique
    answer:
    - [1, 2, 3, 4]
    - [3, 4, 1, 2]
    - [2, 1, 4, 3]
    - [4, 3, 2, 1]
a sudoku under a title and a size:
  file: |
    {words}
    4 4
    1 0 0 0
    0 0 1 2
    2 0 4 0
    0 3 0 1
  words: [Mosaic, Kakuro, Shikaku, Bridges, Nonogram]
  facts:
    genre: sudoku
    size: [4, 4]
    title: '{words}'
    verdict: unique
    answer:
    - [1, 2, 3, 4]
    - [3, 4, 1, 2]
    - [2, 1, 4, 3]
    - [4, 3, 2, 1]
a sudoku with a labelled title:
  file: |
    # title: {words}
    1 . . .
    . . 1 2
    2 . 4 .
    . 3 . 1
  words: [Mosaic, Bridges, Rectangles, Yajilin]
  facts:
    genre: sudoku
    size: [4, 4]
    title: '{words}'
    verdict: unique
    answer:
    - [1, 2, 3, 4]
    - [3, 4, 1, 2]
    - [2, 1, 4, 3]
    - [4, 3, 2, 1]
a sudoku under a title and notes:
  file: |
    Sunday
    {words}
    1 . . .
    . . 1 2
    2 . 4 .
    . 3 . 1
  words: [Easier than Kakuro, Look for the pattern]
  facts:
    genre: sudoku
    size: [4, 4]
    title: Sunday
    notes: '{words}'
    verdict: unique
    answer:
    - [1, 2, 3, 4]
    - [3, 4, 1, 2]
    - [2, 1, 4, 3]
    - [4, 3, 2, 1]
a one-line sudoku under a title:
  file: |
    {words}
    1.....122.4..3.1
  words: [Mosaic, Cross Sums, Hashi]
  facts:
    genre: sudoku
    size: [4, 4]
    title: '{words}'
    verdict: unique
    answer:
    - [1, 2, 3, 4]
    - [3, 4, 1, 2]
    - [2, 1, 4, 3]
    - [4, 3, 2, 1]
a nurikabe under a title:
  file: |
    {words}
    . . . . 4 . .
    . . . . . . .
    2 . . . . 5 .
    . 2 . . . . .
    . . . . . . .
    . 2 . . . . .
    . . . . 1 . 3
  words: [Nurikabe Islands, Islands in the Stream, Nurikabe Bridges, Shikaku or Nurikabe, Nurikabe Cave]
  facts:
    genre: nurikabe
    size: [7, 7]
    title: '{words}'
    verdict: unique
    answer: ['##...##', .#.##.#, .###..#, '#..#.##', '####.#.', '#..###.', '####.#.']
a hitori under a title:
  file: |
    {words}
    2 4 1 6 2 4
    4 6 3 3 6 1
    5 5 3 2 6 4
    6 6 4 5 4 3
    2 1 5 5 3 1
    5 4 6 1 4 2
  words: [Hitori Nonogram, Singles Pattern]
  facts:
    genre: hitori
    size: [6, 6]
    title: '{words}'
    verdict: unique
    answer: ['#....#', ..#.#., '#.....', .#..#., '...#.#', .#....]
a minesweeper under a title:
  file: |
    {words}
    7 7 12
    . 1 . . . . .
    . . 3 2 . 0 .
    . . . 1 1 . .
    2 . . . . . 3
    . . 3 2 . . .
    . 2 . 4 4 . .
    . . . . . 1 .
  words: [Minesweeper Mosaic, Star Battle Mines]
  facts:
    genre: minesweeper
    size: [7, 7]
    title: '{words}'
    verdict: unique
    answer: ['...#...', .#....., ..#...., .#...#., .#..###, ..#...., '...##..']
a slitherlink under a title:
  file: |
    {words}
    . 3 . . 2 2
    . 2 . 1 . .
    2 3 1 . . .
    . . . 3 1 2
    . . 0 . 1 .
    1 0 . . 1 .
  words: [Yajilin Fences, Loop the Loop Rectangles]
  facts:
    genre: slitherlink
    size: [6, 6]
    title: '{words}'
    verdict: unique
    answer:
      h: ['101110', '010001', '011101', '010100', '010101', '100100', '000111']
      v: ['1110010', '1000001', '1100110', '1011010', '1100101', '0001001']
a kurodoko with a labelled genre:
  file: |
    # genre: kurodoko
    {words}
     .  .  .  .  .  6  4
     .  .  .  .  .  .  .
     8  .  .  8  .  .  .
     .  . 12  .  6  .  .
     .  .  .  8  .  .  4
     .  .  .  .  .  .  .
     4  8  .  .  .  .  .
  words: [Cave, Shikaku]
  facts:
    genre: kurodoko
    size: [7, 7]
    title: '{words}'
    verdict: unique
    answer: ['....#..', .#.#..., '....#..', '......#', '....#..', '#....#.', '....#..']
a puzzle file:
  file: |
    genre: sudoku
    title: {words}
    grid: |
      1 . . .
      . . 1 2
      2 . 4 .
      . 3 . 1
  words: [Kakuro, Star Battle]
  facts:
    genre: sudoku
    size: [4, 4]
    title: '{words}'
    verdict: unique
    answer:
    - [1, 2, 3, 4]
    - [3, 4, 1, 2]
    - [2, 1, 4, 3]
    - [4, 3, 2, 1]
a link after words:
  file: |
    {words}: https://puzz.link/p?nurikabe/7/7/j4o2j5h2s2o1g3
  words: [Bridges, Islands, Mosaic, Kakuro, Star Battle, Nonograms, Nurikabe Islands]
  facts:
    genre: nurikabe
    size: [7, 7]
    verdict: unique
    answer: ['##...##', .#.##.#, .###..#, '#..#.##', '####.#.', '#..###.', '####.#.']
a link under words:
  file: |
    {words}
    https://puzz.link/p?nurikabe/7/7/j4o2j5h2s2o1g3
  words: [Bridges, Shikaku]
  facts:
    genre: nurikabe
    size: [7, 7]
    verdict: unique
    answer: ['##...##', .#.##.#, .###..#, '#..#.##', '####.#.', '#..###.', '####.#.']
a drawing whose title gives its genre:
  file: |
    https://swaroopg92.github.io/penpa-edit/#m=solve&p=1ZE9b4MwEIZ3/wp0swe+klK2VmqkLu3QbhaDgSOxYnBrg5IoSn57bUwSFKlbl+o4dPf4fD77Nd8D10gfrCUZDWlkLQnT0Zeh+y72KXqJefA2aLHlJQavRvKuNoH9Bc9a1Gs09GnoN0rnAaX0fbWiDZcGCZs6FIRBBBRi6xEUZzCDbniFcGYANCvI8Ury44lCN7QlahtDnEHOIAU7m9tJIV06EN/AInJgMQPZXUUW3oHH1IFoBsamyQVcJ/jw45hDWyrpYyk6vEUvPtxxOS1XfD0t1yixx1nRVkiJ2hUYe5o91YwCNJq36EG/Qd0qH3eqHGQ5J1xrtZu21kJj1QvV+fRLycPaJydCWJyOYl5s8feZFdSKdiKwh9FZQmOaFGRMwl/l/N8Pu3c3ZrZBpbpGiqqHgvwA
  words: [Nurikabe Islands and Bridges]
  facts:
    genre: nurikabe
    size: [7, 7]
    title: '{words}'
    verdict: unique
    answer: ['##...##', .#.##.#, .###..#, '#..#.##', '####.#.', '#..###.', '####.#.']
