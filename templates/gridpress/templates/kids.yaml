# For children: letters made for new readers, cells for big handwriting, and things to colour in.
extends: classic
trim: 8.5x11
margins: {top: 28, bottom: 31, inside: 22, outside: 18}

fonts:
  text: AndikaNewBasic-R.ttf
  italic: AndikaNewBasic-I.ttf
  bold: AndikaNewBasic-B.ttf
  bold-italic: AndikaNewBasic-BI.ttf
  code: AndikaNewBasic-R.ttf
  label: Quicksand-Bold.ttf
  digits: AndikaNewBasic-R.ttf
  bold-digits: AndikaNewBasic-B.ttf

type:
  display: {font: label, size: 54, leading: 62}
  title: {font: label, size: 38, leading: 45}
  subtitle: {font: label, size: 26, leading: 32}
  byline: {font: text, size: 17, leading: 23}
  heading: {font: label, size: 18, leading: 23}
  body: {size: 16, leading: 22}
  label: {size: 14, leading: 19, tracking: 0.3, capitals: false}
  caption: {size: 16, leading: 21}
  code: {size: 16, leading: 21}
  note: {font: text, size: 12.5, leading: 17, colour: "#000000"}
  folio: {size: 15, leading: 34}

grid:
  fine: 1
  medium: 2
  heavy: 3
  colour: "#404040"
  least-type: 11
  gap: 10
  puzzle: {least: 10, most: 30}
  example: {least: 7, most: 16}
  solution: {least: 5.6, most: 12}

layout:
  playful: true
  writing-cell: 15
  drawing-cell: 14

cover:
  ground: "#0a74a8"
  accent: "#ffb81c"
  panel: "#fff6dc"
