"""Kurodoko: shaded cells limit what the numbers see."""

from gridpress.clues.answers import Shading
from gridpress.clues.numbers import NUMBERS
from gridpress.model.genre import Genre
from gridpress.rules.counting import CluesUnshaded
from gridpress.rules.dynasty import ShadedApart, UnshadedConnected
from gridpress.rules.sight import CountsInSight

KURODOKO = Genre(
    name="kurodoko",
    title="Kurodoko",
    aliases=("where is black cells", "kuromasu"),
    credit="Kurodoko was first published by Nikoli.",
    goal="Shade some of the cells.",
    clues=(NUMBERS,),
    answer=Shading(),
    rules=(CluesUnshaded(NUMBERS), CountsInSight(NUMBERS), ShadedApart(), UnshadedConnected()),
)
