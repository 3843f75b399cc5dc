# A contest: an instruction booklet, a puzzle booklet and a key sheet, from one book file.
extends: page
contest: true
trim: a4
margins: {top: 24, bottom: 22, inside: 20, outside: 20}
grey: true

type:
  title: {size: 22, leading: 27}
  subtitle: {size: 14, leading: 19}
  heading: {size: 10.5, leading: 13.5}
  body: {size: 10.5, leading: 13.5}
  code: {size: 13, leading: 17}

grid:
  puzzle: {least: 7, most: 15}
  example: {least: 5, most: 9}
  solution: {least: 4.8, most: 7}
