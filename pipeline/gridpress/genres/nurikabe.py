"""Nurikabe: numbered islands in one sea."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.layer import Term, Terms
from gridpress.model.sheet import DARK
from gridpress.rules.connection.areas import ShadedConnected
from gridpress.rules.connection.islands import NumberedIslands
from gridpress.rules.counting.counts import CluesUnshaded
from gridpress.rules.shading.spacing import NoPools

_TERMS = Terms(Term("sea", "sea", "sea cell"), Term("land", "land", "land cell"))

NURIKABE = Genre(
    name="nurikabe",
    title="Nurikabe",
    aliases=("islands in the stream",),
    known_as={
        "puzzlink": "nurikabe",
        "pzprv3-form": "one-grid",
        "pzl": "nurikabe",
        "pzl-form": "replace",
    },
    credit="Nurikabe was first published by Nikoli.",
    goal="Shade some of the cells to make a sea.",
    clues=(NUMBERS,),
    layers=(Shading(DARK, _TERMS),),
    rules=(CluesUnshaded(NUMBERS), NumberedIslands(NUMBERS), ShadedConnected(), NoPools()),
    stars=(2.2, 2.7, 3.2, 4.4),
    setter="nurikabe",
    since=1,
    example="""
        solution-code: row 2
        grid: |
          . . . . 4 . .
          . . . . . . .
          2 . . . . 5 .
          . 2 . . . . .
          . . . . . . .
          . 2 . . . . .
          . . . . 1 . 3
    """,
)
