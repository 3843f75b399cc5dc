# yaml-language-server: $schema=../puzzle.schema.json
genre: smullyanic-dynasty
title: Second Court
grid: |
  1 2 1 2 1 1
  0 2 0 2 2 1
  2 3 3 3 2 1
  1 3 3 2 2 1
  2 3 2 3 2 2
  0 2 1 2 2 3
difficulty: 2
solution-code: row 2, row 5
