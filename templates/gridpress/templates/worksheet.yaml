# Loose sheets for a class, each with name and date lines and its rules. The answers are a second file.
extends: page
worksheet: true
trim: a4
margins: {top: 16, bottom: 20, inside: 18, outside: 18}
grey: true

fonts:
  text: SourceSansPro-Regular.ttf
  italic: SourceSansPro-Semibold.ttf
  bold: SourceSansPro-Bold.ttf
  bold-italic: SourceSansPro-Bold.ttf

# All is black, since a photocopier loses grey.
type:
  title: {size: 24, leading: 29}
  subtitle: {size: 15, leading: 20}
  byline: {font: text, size: 13, leading: 17}
  heading: {size: 13, leading: 17}
  body: {size: 13, leading: 17}
  label: {size: 12, leading: 16, tracking: 0, capitals: false}
  caption: {size: 11, leading: 14}
  note: {font: text, size: 10, leading: 13, colour: "#000000"}

grid:
  fine: 0.6
  medium: 2
  heavy: 2.6
  colour: "#000000"
  least-type: 8
  gap: 13
  puzzle: {least: 8, most: 19}
  solution: {least: 5, most: 10}

layout:
  black-answers: true
  writing-cell: 12
  drawing-cell: 9
