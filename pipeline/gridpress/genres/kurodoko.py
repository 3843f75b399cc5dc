"""Kurodoko: shaded cells limit what the numbers see."""

from gridpress.kinds.clues.circled import CIRCLED_NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.rules.connection.areas import UnshadedConnected
from gridpress.rules.counting.counts import CluesUnshaded
from gridpress.rules.shading.spacing import ShadedApart
from gridpress.rules.sight.views import CountsInSight

KURODOKO = Genre(
    name="kurodoko",
    title="Kurodoko",
    aliases=("where is black cells", "kuromasu"),
    known_as={"puzzlink": "kurodoko", "puzzlink-needs": "shading", "tatham": "range"},
    credit="Kurodoko was first published by Nikoli.",
    goal="Shade some of the cells.",
    clues=(CIRCLED_NUMBERS,),
    layers=(Shading(DARK),),
    rules=(
        CluesUnshaded(CIRCLED_NUMBERS),
        CountsInSight(CIRCLED_NUMBERS),
        ShadedApart(),
        UnshadedConnected(),
    ),
    stars=(1.6, 2.4, 2.9, 3.4),
    setter="dynasty",
    since=1,
    example="""
        solution-code: row 2
        grid: |
          .  .  .  .  .  6  4
          .  .  .  .  .  .  .
          8  .  .  8  .  .  .
          .  .  12 .  6  .  .
          .  .  .  8  .  .  4
          .  .  .  .  .  .  .
          4  8  .  .  .  .  .
    """,
)
