title: Logic Starters
subtitle: Six worksheets for the classroom
author: The gridpress project
template: worksheet
heading: Puzzle {number}
stars: false
words:
  introduction: Notes for the teacher
introduction: |
  Each sheet stands alone, with its own rules, so copy whichever you need. Every puzzle has exactly one answer, and
  none calls for a guess.

  | Sheet | Puzzle | What it practises |
  |---|---|---|
  | 1, 2 and 6 | Sudoku | Ruling out, and checking your own work |
  | 3 | Futoshiki | The signs for *less than* and *greater than* |
  | 4 | Calcudoku | The four operations with small numbers |
  | 5 | Shikaku | Area, and pairs of factors |

  Solve the first puzzle of a sheet together. Ask for a reason with every move: "How do you know that nothing else
  fits?" Pupils who finish early can swap sheets and check each other's grids against the rules.
sections:
  - title: First Sudoku
    introduction: Start with the row that has the fewest gaps. Which digits are missing?
    generate: {genre: sudoku, size: 4, givens: 7-9, count: 4, difficulty: very easy, seed: 9201}
  - title: Six by Six
    introduction: Pick a digit, and find its place in each box.
    generate: {genre: sudoku, size: 6, givens: 18-22, count: 4, difficulty: very easy, seed: 9202}
  - title: "Futoshiki: Less or Greater?"
    introduction: A 1 is never the greater of two digits, and a 4 is never the smaller.
    generate: {genre: futoshiki, size: 4, count: 4, difficulty: very easy, seed: 9204}
  - title: "Calcudoku: Make the Number"
    introduction: Look for a cage that can be made in only one way. In two cells, 3+ is 1 and 2.
    generate: {genre: calcudoku, size: 4, count: 4, difficulty: very easy, seed: 9203}
  - title: "Shikaku: Find the Rectangles"
    introduction: A 6 can be 1 × 6 or 2 × 3, upright or lying down. Which one fits?
    generate: {genre: shikaku, size: 6, count: 4, difficulty: very easy, seed: 9205}
  - title: The Big Sudoku
    introduction: Take your time. Start with a row, a column or a box that is nearly full.
    generate: {genre: sudoku, size: 9, givens: 45-50, count: 1, difficulty: very easy, seed: 9206}
