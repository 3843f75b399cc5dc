genre: sudoku
title: Many
size: 4
---
genre: sudoku
title: None
grid: |
  1 2 . .
  . . . .
  . . 3 .
  . . 4 .
---
genre: sudoku
title: Mismatch
grid: |
  1 . . .
  . . 1 2
  2 . 4 .
  . 3 . 1
solution: |
  1 2 3 4
  4 3 1 2
  2 1 4 3
  4 3 2 1
---
genre: sudoku
title: Unverified
size: 4
unknown: [fog]
---
genre: sudoku
title: Unique
grid: |
  1 . . .
  . . 1 2
  2 . 4 .
  . 3 . 1
