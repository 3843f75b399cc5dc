# An office or home printer: any size, any count, and colour if the template has it.
title: a home printer
dated: "2026-12-25"
sources: []
other-trims: true
pages: {least: 1, multiple: 1}
papers:
  white: {leaf: 0.002252} # our estimate for office paper, so that a cover can be tried out
cover: {bleed: 0, safe: 0.25, spine-text-from: 80, spine-clear: 0.0625, barcode: [2, 1.2]}
