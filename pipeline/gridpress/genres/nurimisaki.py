"""Nurimisaki: narrow paths whose dead ends, or capes, are just the circles."""

from gridpress.kinds.clues.circled import CIRCLES
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.rules.connection.areas import UnshadedConnected
from gridpress.rules.counting.counts import CluesUnshaded
from gridpress.rules.shading.blocks import NoPlainBlocks
from gridpress.rules.shading.capes import CapesAreCircled, CirclesAreCapes

NURIMISAKI = Genre(
    name="nurimisaki",
    title="Nurimisaki",
    known_as={"puzzlink": "nurimisaki", "puzzlink-needs": "shading"},
    goal="Shade some of the cells.",
    clues=(CIRCLES,),
    layers=(Shading(DARK),),
    rules=(
        CluesUnshaded(CIRCLES, "A cell with a circle is never shaded."),
        CirclesAreCapes(CIRCLES),
        CapesAreCircled(CIRCLES),
        NoPlainBlocks("No block of two by two cells is all shaded or all unshaded."),
        UnshadedConnected(),
    ),
    stars=(2.3, 2.8, 3.3, 4.6),
    setter="nurimisaki",
    example="""
        solution-code: row 3
        grid: |
          . ? . . . .
          . . . . 4 .
          . 3 . . . 3
          . . . . . .
          . 2 . . . 3
          . . . 2 . .
    """,
)
