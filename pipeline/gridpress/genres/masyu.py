"""Masyu: one loop through white and black pearls."""

from gridpress.kinds.clues.pearls import PEARLS
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.loops.pearls import BLACK_PEARLS, WHITE_PEARLS
from gridpress.rules.loops.single import EVERY_CELL, SingleLoop

MASYU = Genre(
    name="masyu",
    title="Masyu",
    aliases=("mashu", "pearl"),
    known_as={
        "puzzlink": "masyu mashu pearl",
        "puzzlink-flags": "f=full-loop",
        "pzprv3": "mashu",
        "pzl": "masyu",
        "tatham": "pearl",
    },
    credit="Masyu was first published by Nikoli.",
    goal="Draw one closed loop through the centres of some cells, going across or down.",
    clues=(PEARLS,),
    layers=(THROUGH_CELLS,),
    ruling=Ruling("dashed"),
    rules=(SingleLoop(THROUGH_CELLS), WHITE_PEARLS, BLACK_PEARLS),
    stars=(1.6, 2.4, 3.1, 4.0),
    setter="masyu",
    since=1,
    variants=(EVERY_CELL,),
    example="""
        solution-code: row 2
        grid: |
          . . w w . . .
          . . . b . . w
          . . b . . . .
          . . . w . w .
          . . . . . . .
          . . w . . b .
          b . . . . . .
    """,
)
