"""Kurotto: each number adds up the shaded blocks beside it."""

from gridpress.kinds.clues.circled import CIRCLES
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.rules.connection.blocks import CountsBlocks
from gridpress.rules.counting.counts import CluesUnshaded

KUROTTO = Genre(
    name="kurotto",
    title="Kurotto",
    known_as={"puzzlink": "kurotto", "puzzlink-needs": "shading"},
    credit="Kurotto was first published by Nikoli.",
    goal="Shade some of the cells.",
    clues=(CIRCLES,),
    layers=(Shading(DARK),),
    rules=(CluesUnshaded(CIRCLES, "A cell with a circle is never shaded."), CountsBlocks(CIRCLES)),
    stars=(2.0, 2.7, 3.3, 4.4),
    setter="patterned",
    example="""
        solution-code: row 3
        grid: |
          . 2 . 2 2 .
          . . 3 . . 2
          . . . 2 . .
          . . 2 . . .
          3 . . 2 . .
          . 2 2 . 4 .
    """,
)
