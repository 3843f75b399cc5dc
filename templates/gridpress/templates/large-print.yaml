# For low vision: black sans-serif type from 18 points, one puzzle to a page, large solutions.
extends: classic
trim: 8.5x11
margins: {top: 27, bottom: 27, inside: 20, outside: 15}

fonts:
  text: SourceSansPro-Regular.ttf
  italic: SourceSansPro-Regular.ttf
  bold: SourceSansPro-Bold.ttf
  bold-digits: SourceSansPro-Bold.ttf

type:
  display: {size: 48, leading: 55}
  title: {size: 34, leading: 40}
  subtitle: {size: 24, leading: 30}
  byline: {size: 18, leading: 23}
  heading: {size: 18, leading: 23}
  body: {size: 18, leading: 23}
  label: {size: 18, leading: 23, tracking: 0, capitals: false}
  caption: {size: 18, leading: 23}
  code: {size: 18, leading: 23}
  note: {size: 18, leading: 23, colour: "#000000"}
  folio: {size: 18, leading: 23}

grid:
  fine: 1
  medium: 2
  heavy: 3
  colour: "#000000"
  least-type: 18
  gap: 9
  puzzle: {least: 10, most: 20}
  example: {least: 8.5, most: 15}
  solution: {least: 8.5, most: 13}

layout:
  per-page: 1
  black-answers: true
  writing-cell: 16
  drawing-cell: 14
