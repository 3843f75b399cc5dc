"""Nonogram: the runs of each row and column paint a picture."""

from gridpress.kinds.clues.runs import RUN_LENGTHS
from gridpress.kinds.layers.cells import Painting
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.rules.runs.lengths import RunsInOrder

NONOGRAM = Genre(
    name="nonogram",
    title="Nonogram",
    aliases=("nonograms", "paint by numbers", "griddlers", "hanjie", "picross"),
    known_as={"puzzlink": "nonogram", "tatham": "pattern"},
    goal="Shade some cells to make a picture.",
    clues=(RUN_LENGTHS,),
    layers=(Painting(DARK),),
    rules=(RunsInOrder(),),
    stars=(1.45, 1.7, 2.25, 4.35),
    setter="nonogram",
    example="""
        solution-code: row 3
        rows: [2, 3, 2 1, 6, 2 2, 4]
        columns: [1, 5, 6, 1 1, 1 1, 3, 3]
    """,
)
