"""Mosaic: each number counts the shaded cells in the block of nine around it."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.rules.counting.counts import CountsAround

_COUNTS = (
    "A number counts the shaded cells among its own cell and those that touch it, corners "
    "included. A cell with a number may be shaded."
)

MOSAIC = Genre(
    name="mosaic",
    title="Mosaic",
    aliases=("fill-a-pix", "mosaik", "count and darken"),
    known_as={"tatham": "mosaic"},
    goal="Shade some cells to make a picture.",
    clues=(NUMBERS,),
    layers=(Shading(),),
    rules=(CountsAround(NUMBERS, _COUNTS, itself=True, suppose_from=3.3),),
    stars=(1.5, 2.3, 3.3, 4.6),
    setter="mosaic",
    example="""
        solution-code: row 1
        grid: |
          1 . 5 6 5 3 1
          . . . . 8 6 3
          5 . 9 . 9 8 5
          . . . . . 7 .
          . 5 . . . . .
          . . . 9 . 3 .
          0 . . . . . .
    """,
)
