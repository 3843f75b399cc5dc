"""Hitori: shade the repeats."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.rules.connection.areas import UnshadedConnected
from gridpress.rules.latin.repeats import UnshadedDistinctInLines
from gridpress.rules.shading.spacing import ShadedApart

HITORI = Genre(
    name="hitori",
    title="Hitori",
    aliases=("singles",),
    known_as={
        "text-form": "zero-blank",
        "puzzlink": "hitori",
        "puzzlink-needs": "shading",
        "puzzlink-form": "base-36",
        "tatham": "singles",
    },
    credit="Hitori was first published by Nikoli.",
    goal="Shade some of the cells.",
    clues=(NUMBERS,),
    layers=(Shading(),),
    rules=(UnshadedDistinctInLines(NUMBERS), ShadedApart(), UnshadedConnected()),
    stars=(2.0, 2.5, 2.85, 3.4),
    setter="hitori",
    since=1,
    example="""
        solution-code: row 2
        grid: |
          2 4 1 6 2 4
          4 6 3 3 6 1
          5 5 3 2 6 4
          6 6 4 5 4 3
          2 1 5 5 3 1
          5 4 6 1 4 2
    """,
)
