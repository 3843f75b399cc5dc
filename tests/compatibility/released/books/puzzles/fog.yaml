genre: sudoku
title: In the Fog
prose: Clear the fog as you go.
size: 4
unknown: [fog]
