# Each puzzle stands beside its solution, so there are no solutions at the back.
extends: classic
trim: 8.5x11
margins: {top: 23, bottom: 23, inside: 22, outside: 18}

type:
  display: {size: 40, leading: 46}
  title: {size: 27, leading: 32}
  heading: {size: 11, leading: 14.5}
  body: {size: 11, leading: 14.5}

grid:
  gap: 9
  puzzle: {least: 5.5, most: 13}
  example: {least: 4.2, most: 11}

layout:
  solutions: beside
  writing-cell: 8.5
