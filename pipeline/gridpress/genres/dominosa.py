"""Dominosa: a full set of dominoes lies in the grid, with its outlines rubbed out."""

from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.pips import PIPS
from gridpress.kinds.layers.division import Division
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.regions.domino_set import CutIntoDominoes, EachDominoOnce

DOMINOSA = Genre(
    name="dominosa",
    title="Dominosa",
    aliases=("dominoes", "dominos", "domino hunt"),
    known_as={"tatham": "dominosa"},
    credit="Dominosa is widely credited to O. S. Adler.",
    goal="Cut the grid along its lines into dominoes, each of two cells.",
    clues=(PIPS, HOLES),
    layers=(Division("domino"),),
    rules=(CutIntoDominoes(), EachDominoOnce()),
    ruling=Ruling("dashed"),
    stars=(1.9, 2.35, 3.04, 4.35),
    setter="dominosa",
    extra_columns=1,
    example="""
        solution-code: row 2
        grid: |
          1 3 2 2 3
          1 3 3 3 2
          0 0 2 0 1
          0 2 1 0 1
    """,
)
