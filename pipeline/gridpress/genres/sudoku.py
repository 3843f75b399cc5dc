"""Sudoku, and the variant rules that one may add to it."""

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.layers.cells import Digits
from gridpress.model.genre import Genre
from gridpress.rules.latin.units import DistinctInLines, DistinctInRegions, Givens

SUDOKU = Genre(
    name="sudoku",
    title="Sudoku",
    aliases=("number place",),
    known_as={
        "puzzlink": "sudoku",
        "pzl": "sudoku killersudoku thermosudoku",
        "penpa": "classic irregular",
    },
    goal="Write a digit from {first} to {last} in every cell.",
    clues=(GIVENS, REGIONS),
    layers=(Digits(),),
    rules=(Givens(), DistinctInLines(square=range(4, 26)), DistinctInRegions()),
    since=1,
    example="""
        solution-code: row 2
        grid: |
          . 1 . . . 8 . . .
          . 6 . 3 . 1 . . .
          . . 8 . 6 . 4 . .
          6 8 . . . 3 . 5 4
          4 . . 5 . 6 . . 1
          1 3 . 4 . . . 8 7
          . . 9 . 2 . 1 . .
          . . . 8 . 9 . 7 .
          . . . 7 . . . 4 .
    """,
)
