"""Nurikabe: numbered islands in one sea."""

from gridpress.clues.answers import Shading
from gridpress.clues.numbers import NUMBERS
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.model.terms import Term, Terms
from gridpress.rules.counting import CluesUnshaded
from gridpress.rules.islands import NumberedIslands
from gridpress.rules.sea import NoPools, ShadedConnected

NURIKABE = Genre(
    name="nurikabe",
    title="Nurikabe",
    aliases=("islands in the stream",),
    credit="Nurikabe was first published by Nikoli.",
    goal="Shade some of the cells to make a sea.",
    clues=(NUMBERS,),
    answer=Shading(DARK),
    terms=Terms(Term("sea", "sea", "sea cell"), Term("land", "land", "land cell")),
    rules=(CluesUnshaded(NUMBERS), NumberedIslands(NUMBERS), ShadedConnected(), NoPools()),
    stars=(2.2, 2.7, 3.2, 4.4),
)
