# Walls that stand out from the grid's finest line.
extends: classic
grid:
  heavy: 2.5
  colour: "#808080"
