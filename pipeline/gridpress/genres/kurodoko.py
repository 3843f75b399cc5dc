"""Kurodoko: shaded cells limit what the numbers see."""

from gridpress.clues.answers import Shading
from gridpress.clues.circled import CIRCLED_NUMBERS
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.rules.counting import CluesUnshaded
from gridpress.rules.dynasty import ShadedApart, UnshadedConnected
from gridpress.rules.sight import CountsInSight

KURODOKO = Genre(
    name="kurodoko",
    title="Kurodoko",
    aliases=("where is black cells", "kuromasu"),
    credit="Kurodoko was first published by Nikoli.",
    goal="Shade some of the cells.",
    clues=(CIRCLED_NUMBERS,),
    answer=Shading(DARK),
    rules=(
        CluesUnshaded(CIRCLED_NUMBERS),
        CountsInSight(CIRCLED_NUMBERS),
        ShadedApart(),
        UnshadedConnected(),
    ),
    stars=(1.6, 2.4, 2.9, 3.4),
)
