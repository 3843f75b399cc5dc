"""Canal View: the numbers look along one canal of shaded cells."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.rules.connection.areas import ShadedConnected
from gridpress.rules.counting.counts import CluesUnshaded
from gridpress.rules.shading.spacing import NoPools
from gridpress.rules.sight.views import CountsInSight

_SIGHT = (
    "A number counts the shaded cells that it sees along its row and column. "
    "Unshaded cells block the view."
)

CANAL_VIEW = Genre(
    name="canal-view",
    title="Canal View",
    known_as={"puzzlink": "canal"},
    credit="Canal View was invented by Prasanna Seshadri.",
    goal="Shade some of the cells to make a canal.",
    clues=(NUMBERS,),
    layers=(Shading(DARK),),
    rules=(
        CluesUnshaded(NUMBERS),
        CountsInSight(NUMBERS, _SIGHT, shaded=True),
        ShadedConnected("The shaded cells form one canal, joined side to side."),
        NoPools(),
    ),
    stars=(2.1, 2.7, 3.2, 4.2),
    setter="patterned",
    example="""
        solution-code: row 3
        grid: |
          6 . 7 . . .
          . . . . 7 .
          . . . . . .
          . . . . . .
          . 3 . . . .
          . . . 6 . 2
    """,
)
