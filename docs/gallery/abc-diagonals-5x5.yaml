genre: easy-as-abc
title: Crossed Letters
size: 5
rules: [diagonals]
letters: A-C
outside:
  - top: . . . . A
    bottom: C . A C .
    left: . C . . .
    right: . . A C .
solution: |
  A . C B .
  . C B A .
  B . . C A
  . B A . C
  C A . . B
