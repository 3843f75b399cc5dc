"""Tents: each tree has a tent beside it, and the numbers count the tents in their lines."""

from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.kinds.clues.trees import TREES
from gridpress.kinds.layers.objects import LoneObjects
from gridpress.model.genre import Genre
from gridpress.model.layer import Term, Terms
from gridpress.rules.counting.lines import CountsInLines
from gridpress.rules.pairing.trees import TentForEachTree
from gridpress.rules.shading.touching import NeverTouch

_TERMS = Terms(Term("a tent", "tents", "tent"), Term("grass", "grass", "grass cell"))

TENTS = Genre(
    name="tents",
    title="Tents",
    aliases=("tents and trees", "zeltlager"),
    known_as={"puzzlink": "tents", "tatham": "tents"},
    goal="Pitch a tent beside each tree, in an empty cell.",
    clues=(TREES, LINE_COUNTS),
    layers=(LoneObjects(form="tent", terms=_TERMS, also=("tents 2",), signs="AoO^"),),
    rules=(
        TentForEachTree(),
        NeverTouch("Two tents never touch, not even at a corner."),
        CountsInLines("A number counts the tents in its row or column."),
    ),
    stars=(1.7, 2.2, 2.7, 4.5),
    setter="tents",
    example="""
        solution-code: row 3
        columns: 1 0 1 1 2
        rows: 1 0 2 1 1
        grid: |
          . . . . T
          . . . . .
          . . . T .
          . . . . T
          T . . T .
    """,
)
