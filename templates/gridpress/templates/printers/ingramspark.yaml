# IngramSpark, paperback with a black interior. Lengths are in inches.
# Margins, fonts and the blank last page were read in its article of 2017. Figures from its guide
# are second-hand. We could not verify a page limit or least line weight, so none is applied.
title: IngramSpark
dated: "2026-12-25"
sources:
  - https://www.ingramspark.com/hubfs/downloads/file-creation-guide.pdf # pages, bleed, cover
  - https://www.ingramspark.com/blog/file-requirements-for-print-books # margins, fonts, last page
  - https://help.ingramspark.com/hc/en-us/articles/6443532453901 # RGB black prints pale
  - https://myaccount.ingramspark.com/Portal/Tools/SpineCalculator
vendor: true
pdfx: ["PDF/X-1a:2001", "PDF/X-3:2002"]
caution: >-
  IngramSpark asks for the cover to be placed on its own template, which gridpress does not do
trims: [5x8, 5.5x8.5, 6x9, 7x10, 8x10, 8.5x11, a5, a4] # unverified; only used to tell bleed from trim
other-trims: true
bleed: {width: 0.125}
margins:
  outer: 0.5
  inside: {0: 0.5} # for any count
pages: {least: 18, last-blank: true}
papers: # it publishes no formula for the spine
  white: {}
  cream: {}
refuses-rgb: true
cover:
  bleed: 0.125
  safe: 0.25
  spine-text-from: 48
  spine-clear: 0.0625
  thin-spine: [0.35, 0.03125]
  barcode: [1.75, 1]
  space: cmyk
  most-ink: 2.4
