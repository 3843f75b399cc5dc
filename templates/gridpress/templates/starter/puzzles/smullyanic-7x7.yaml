# yaml-language-server: $schema=../puzzle.schema.json
genre: smullyanic-dynasty
title: Whispering Gallery
grid: |
  1 1 2 3 2 2 2
  2 1 3 3 4 3 2
  3 2 2 2 3 3 2
  2 2 2 3 2 3 2
  0 1 1 3 2 2 2
  2 2 1 2 2 2 1
  0 1 0 1 2 1 0
difficulty: 3
solution-code: row 3, column 5
