"""Shikaku: each number is the area of its rectangle."""

from gridpress.kinds.clues.circled import AREAS
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.layers.division import Division
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.regions.rectangles import NumberIsArea, Rectangles

SHIKAKU = Genre(
    name="shikaku",
    title="Shikaku",
    aliases=("shikaku ni kire", "divide by box", "rectangles", "sikaku"),
    known_as={"puzzlink": "shikaku", "tatham": "rect"},
    credit="Shikaku was first published by Nikoli.",
    goal="Cut the grid along its lines into rectangles. A square counts as a rectangle.",
    clues=(AREAS, HOLES),
    layers=(Division("rectangle"),),
    rules=(Rectangles(), NumberIsArea(AREAS)),
    ruling=Ruling("dashed"),
    stars=(1.45, 2.35, 2.95, 4.0),
    setter="shikaku",
    example="""
        solution-code: row 2
        grid: |
          2 3 . . . .
          . . 9 . . .
          . . . . . 4
          4 . . . . .
          . . . 8 . .
          . . . . 4 2
    """,
)
