"""Hitori: shade the repeats."""

from gridpress.clues.answers import Shading
from gridpress.clues.numbers import NUMBERS
from gridpress.model.genre import Genre
from gridpress.rules.dynasty import ShadedApart, UnshadedConnected
from gridpress.rules.repeats import UnshadedDistinctInLines

HITORI = Genre(
    name="hitori",
    title="Hitori",
    aliases=("singles",),
    credit="Hitori was first published by Nikoli.",
    goal="Shade some of the cells.",
    clues=(NUMBERS,),
    answer=Shading(),
    rules=(UnshadedDistinctInLines(NUMBERS), ShadedApart(), UnshadedConnected()),
    stars=(2.3, 2.6, 2.9, 3.5),
)
