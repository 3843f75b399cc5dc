# A deep blue cover, and walls that stand out from the finest line that KDP prints.
extends: classic
grid:
  heavy: 2.5
  colour: "#808080"
cover:
  ground: "#16375c"
