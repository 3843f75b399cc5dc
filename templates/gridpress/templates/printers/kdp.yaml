# Amazon KDP, paperback with a black interior. Lengths are in inches; type and lines in points.
# Embedding, flattening and the ban on annotations were read in KDP's own guidelines. The other
# figures are second-hand, from the notes listed last, which report the pages listed before them.
title: Amazon KDP
dated: "2026-09-30"
sources:
  - https://kdp.amazon.com/en_US/help/topic/G201857950 # lines, type, fonts, what is not allowed
  - https://kdp.amazon.com/en_US/help/topic/GVBQ3CMEQW3W2VL6 # bleed and margins
  - https://kdp.amazon.com/en_US/help/topic/G201834180 # trims and page counts
  - https://kdp.amazon.com/en_US/help/topic/G202145060 # blank pages
  - https://kdp.amazon.com/en_US/help/topic/G201953020 # cover
  - https://kdp.amazon.com/en_US/help/topic/G5HDYGP4BXLX4RUW # barcode
  - https://github.com/laqaer/bookgen # books/KDP_SPEC.md
vendor: true
trims: [5x8, 5.06x7.81, 5.25x8, 5.5x8.5, 6x9, 6.14x9.21, 6.69x9.61, 7x10, 7.44x9.69, 7.5x9.25,
        8x10, 8.25x6, 8.25x8.25, 8.5x8.5, 8.5x11, 8.27x11.69]
custom-trims: [4x6, 8.5x11.69]
bleed: {width: 0.125}
margins:
  outer: 0.25
  inside: {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875} # up to so many pages
pages: {least: 24, most: 828, blank-run: 4, blank-end: 10}
papers: # `most` is the page limit for trims from each width on
  white: {leaf: 0.002252, most: {0: 828, 8.25: 800, 8.27: 780, 8.5: 590}}
  cream: {leaf: 0.0025, most: {0: 776, 8.25: 750, 8.27: 730, 8.5: 550}}
least-line: 0.75
least-type: 7
least-tint: 0.1
cover:
  bleed: 0.125
  safe: 0.125
  spine-text-from: 80
  spine-clear: 0.0625
  barcode: [2, 1.2]
  barcode-fixed: true
  space: cmyk
