"""Slitherlink: one loop along the sides of the cells."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.loops import ON_SIDES
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.loops.single import EVERY_DOT, CountsSides, SingleLoop

SLITHERLINK = Genre(
    name="slitherlink",
    title="Slitherlink",
    aliases=("slither", "fences", "loopy", "loop the loop"),
    known_as={
        "puzzlink": "slither slitherlink",
        "text-form": "slk",
        "puzzlink-form": "up-to-four",
        "puzzlink-flags": "f=full-loop",
        "pzl": "slitherlink",
        "tatham": "loopy",
    },
    credit="Slitherlink was first published by Nikoli.",
    goal="Join neighbouring dots, across or down, to make one closed loop.",
    clues=(NUMBERS,),
    layers=(ON_SIDES,),
    rules=(SingleLoop(ON_SIDES), CountsSides(NUMBERS)),
    ruling=Ruling("none", dots=True, frame=False),
    stars=(2.1, 2.85, 3.6, 4.8),
    since=1,
    variants=(EVERY_DOT,),
    example="""
        solution-code: row 2
        grid: |
          . 3 . . 2 2
          . 2 . 1 . .
          2 3 1 . . .
          . . . 3 1 2
          . . 0 . 1 .
          1 0 . . 1 .
    """,
)
