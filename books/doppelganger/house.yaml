# A Doppelganger needs many notes, so cells are as large as the page allows.
extends: contest
grid:
  puzzle: {most: 20}
  example: {most: 12}
