"""Cave: numbers look along one cave, whose walls all reach the edge."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import GREY, Ruling
from gridpress.rules.connection.areas import UnshadedConnected
from gridpress.rules.connection.rim import ShadedReachEdge
from gridpress.rules.counting.counts import CluesUnshaded
from gridpress.rules.sight.views import CountsInSight

CAVE = Genre(
    name="cave",
    title="Cave",
    aliases=("corral", "bag"),
    known_as={"puzzlink": "cave bag", "puzzlink-needs": "shading"},
    credit="Cave was first published by Nikoli, as Bag.",
    goal="Shade some of the cells to leave a cave.",
    clues=(NUMBERS,),
    layers=(Shading(GREY),),
    rules=(
        CluesUnshaded(NUMBERS),
        CountsInSight(NUMBERS),
        UnshadedConnected("The unshaded cells form one cave, joined side to side."),
        ShadedReachEdge(),
    ),
    ruling=Ruling("dashed", frame=False),
    stars=(2.2, 2.8, 3.3, 4.6),
    setter="cave",
    example="""
        solution-code: row 3
        grid: |
          4 . 5 . . .
          . . . . . 5
          . 4 . . . .
          . . . . 3 .
          5 . . . . .
          . . . 5 . 9
    """,
)
