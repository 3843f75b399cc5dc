# A contest: an instruction booklet, a puzzle booklet and a key sheet, from one book file.
extends: page
contest: true
trim: a4
margins: {top: 24, bottom: 22, inside: 20, outside: 20}
grey: true

type:
  title: {size: 22, leading: 27}
  subtitle: {size: 14, leading: 19}
  code: {size: 13, leading: 17}

grid:
  puzzle: {least: 7, most: 13}
  example: {least: 5, most: 9}
  solution: {least: 4.5, most: 7}
