"""Akari: bulbs light every white cell, and none shines on another."""

from gridpress.kinds.clues.black_cells import BLACK_CELLS
from gridpress.kinds.layers.bulbs import Bulbs
from gridpress.model.genre import Genre
from gridpress.model.layer import Term, Terms
from gridpress.rules.counting.beside import CountsBeside
from gridpress.rules.sight.light import BulbsOutOfSight, EveryCellLit

_TERMS = Terms(Term("a bulb", "bulbs", "bulb"), Term("empty", "empty", "empty cell"))

AKARI = Genre(
    name="akari",
    title="Akari",
    aliases=("light up", "lightup", "bijutsukan"),
    known_as={
        "puzzlink": "akari lightup bijutsukan",
        "pzprv3": "lightup",
        "tatham": "lightup",
    },
    credit="Akari first appeared in Puzzle Communication Nikoli, volume 95.",
    goal="Place light bulbs in some of the white cells.",
    clues=(BLACK_CELLS,),
    layers=(
        Bulbs(form="bulb", terms=_TERMS, hollow=True, also=("sun_moon 3", "circle"), signs="oOL"),
    ),
    rules=(
        EveryCellLit(),
        BulbsOutOfSight(),
        CountsBeside(BLACK_CELLS, "A number counts the bulbs that share a side with its cell."),
    ),
    stars=(1.7, 2.25, 3.0, 4.5),
    setter="akari",
    example="""
        solution-code: row 2
        grid: |
          . . . # .
          3 . . . .
          . . # . .
          . . . . 0
          . 1 . . .
    """,
)
