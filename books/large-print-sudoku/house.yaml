# A green cover, and room for four solutions under the heading that opens them.
extends: large-print
margins: {top: 25, bottom: 24}
grid:
  gap: 8
cover:
  ground: "#1d4d3b"
