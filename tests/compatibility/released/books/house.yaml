# Every key of a template. The tests supply Own.ttf.
extends: translated.yaml
trim: 7x10
margins: {top: 20, bottom: 20, inside: 22, outside: 20}
grey: false
dpi: 200
contest: false
fonts: {text: SourceSerifPro-Regular.ttf, italic: SourceSerifPro-It.ttf, bold: SourceSerifPro-Semibold.ttf,
  bold-italic: SourceSerifPro-SemiboldIt.ttf, code: Own.ttf, label: SourceSansPro-Semibold.ttf, digits: SourceSansPro-Regular.ttf,
  bold-digits: SourceSansPro-Semibold.ttf}
fallback: [Own.ttf]
type:
  display: {font: bold, size: 40, leading: 46}
  title: {font: bold, size: 28, leading: 33}
  subtitle: {font: bold, size: 18, leading: 22}
  byline: {font: italic, size: 12.5, leading: 17}
  heading: {font: bold, size: 11, leading: 14.5}
  body: {font: code, size: 11, leading: 14.5}
  label: {font: label, size: 8.5, leading: 13, tracking: 1.1, capitals: true}
  caption: {font: label, size: 10, leading: 13}
  code: {font: bold-digits, size: 14, leading: 18, tracking: 1.2}
  note: {font: italic, size: 9.5, leading: 13, colour: '#404040'}
  folio: {font: label, size: 9, leading: 13}
grid:
  fine: 0.75
  medium: 1.25
  heavy: 2
  colour: '#666666'
  least-type: 7
  gap: 10
  puzzle: {least: 6, most: 15}
  example: {least: 5, most: 11}
  solution: {least: 4.5, most: 8}
cover: {ground: '#17384f', ink: '#ffffff', accent: '#f2b134', panel: '#fdf8ec'}
layout: {solutions: back, per-page: auto, solutions-per-page: auto, writing-cell: 9, drawing-cell: 7,
  black-answers: false, qr: 30}
