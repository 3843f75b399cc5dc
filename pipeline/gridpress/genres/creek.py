"""Creek: numbers on the points count shaded cells, and the rest stay in one piece."""

from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.kinds.layers.among_points import ShadingAmongPoints
from gridpress.model.genre import Genre
from gridpress.model.sheet import GREY
from gridpress.rules.connection.areas import UnshadedConnected
from gridpress.rules.counting.points import CountsAtPoints

CREEK = Genre(
    name="creek",
    title="Creek",
    known_as={"puzzlink": "creek", "puzzlink-needs": "shading"},
    credit="Creek was first published by Nikoli.",
    goal="Shade some of the cells.",
    clues=(POINT_NUMBERS,),
    layers=(ShadingAmongPoints(GREY),),
    rules=(CountsAtPoints(), UnshadedConnected()),
    stars=(2.2, 2.8, 3.3, 4.7),
    setter="creek",
    example="""
        solution-code: row 3
        grid: |
          . . . . 0 0
          . 2 2 . 2 .
          0 2 . 2 . 1
          . . 1 . 1 .
          . 2 . . 2 .
          . . . 2 . 1
    """,
)
