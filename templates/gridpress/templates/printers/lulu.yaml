# Lulu, glued paperback with a black interior. Lengths are in inches.
# Bleed, outer margins, fonts, colour and the spine were read in Lulu's help pages. Figures from
# its guide are second-hand. We found no least line weight or type size.
title: Lulu
dated: "2026-12-25"
sources:
  - https://assets.lulu.com/media/guides/en/lulu-book-creation-guide.pdf # trims, gutter, cover
  - https://help.lulu.com/de/support/solutions/articles/64000255519 # bleed, fonts, flattening
  - https://help.lulu.com/en/support/solutions/articles/64000255583 # margins
  - https://help.lulu.com/en/support/solutions/articles/64000255590 # colour
  - https://help.api.lulu.com/en/support/solutions/articles/64000254616 # spine
vendor: true
trims: [4.25x6.875, 5x8, 5.5x8.5, a5, 6x9, 6.14x9.21, 7x10, 7.44x9.68, 7.5x7.5, 8.5x8.5, 8.5x11,
        a4, 9x7]
other-trims: true
bleed: {width: 0.125, all-round: true}
margins:
  outer: 0.5
  inside: {60: 0.5, 150: 0.625, 400: 1.0, 600: 1.125, 800: 1.25} # up to so many pages
pages: {least: 32, most: 800}
papers: # pages / 444 + 0.06
  white: {leaf: 0.0022522523, extra: 0.06}
  cream: {leaf: 0.0022522523, extra: 0.06}
cover:
  bleed: 0.125
  safe: 0.5
  spine-text-from: 81
  spine-clear: 0.125
  barcode: [3.625, 1.25] # unverified; the largest area that we saw quoted
  most-ink: 2.7
