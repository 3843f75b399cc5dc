# The book of `gridpress build`: rules and an example open each section; solutions are at the back.
extends: page
trim: 6x9
margins: {top: 21, bottom: 21, inside: 20, outside: 15}
grey: true

type:
  display: {size: 32, leading: 37}
  title: {size: 22, leading: 26}
  subtitle: {size: 15, leading: 19}
  byline: {size: 11.5, leading: 15}
  heading: {size: 10, leading: 13}
  body: {size: 10, leading: 13}
  label: {size: 7.5, leading: 12, tracking: 1}
  caption: {size: 9.5, leading: 12.5}
  code: {size: 11, leading: 14, tracking: 0.8}
  note: {size: 8.5, leading: 11.5}
  folio: {size: 8.5, leading: 12}

grid:
  gap: 7
  puzzle: {least: 6, most: 14}
  example: {least: 4.2, most: 10}
  solution: {least: 3.8, most: 6.4}
