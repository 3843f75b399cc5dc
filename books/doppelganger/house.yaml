# A Doppelganger needs many notes, so the rules give up room to the cells.
extends: contest
margins: {top: 22, bottom: 19, inside: 16, outside: 16}
type:
  heading: {size: 10, leading: 12.5}
  body: {size: 10, leading: 12.5}
grid:
  puzzle: {most: 21}
  example: {most: 14}
  solution: {most: 6}
