title: No Sections
genre: sudoku
rules: doppelganger
read-as: {outside: [skyscrapers, numbered-rooms], lines: triangular-product}
example: puzzles/drawing.txt
walkthrough: preface.md
sort: difficulty
generate: {size: 4, seed: 5}
puzzles:
  - {title: Nearly Full, grid: "4 3 0 2\n2 0 1 3\n0 4 2 1\n3 1 . ."}
