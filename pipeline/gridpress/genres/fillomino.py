"""Fillomino: each number is the size of its region, and equal sizes never meet."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.rooms import BORDERS
from gridpress.kinds.layers.division import SizedDivision
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.regions.limits import LIMITS
from gridpress.rules.regions.sizes import EqualSizesApart, NumberIsSize

FILLOMINO = Genre(
    name="fillomino",
    title="Fillomino",
    aliases=("allied occupation", "filling"),
    known_as={
        "puzzlink": "fillomino fillomino01",
        "puzzlink-flags": "t=up-to-three",
        "pzl": "fillomino",
        "pzl-form": "replace",
        "tatham": "filling",
    },
    credit="Fillomino was first published by Nikoli.",
    goal="Divide the grid along its lines into regions, and write each region’s size in its cells.",
    clues=(NUMBERS, BORDERS),
    layers=(SizedDivision(),),
    rules=(NumberIsSize(), EqualSizesApart()),
    ruling=Ruling("dashed"),
    stars=(1.97, 2.48, 3.2, 3.9),
    setter="fillomino",
    variants=tuple(LIMITS),
    example="""
        solution-code: row 4
        grid: |
          4 . . .
          . 2 2 3
          3 4 4 .
          . . . 4
    """,
)
