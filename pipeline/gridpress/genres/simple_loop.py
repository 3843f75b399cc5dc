"""Simple Loop: one loop through all the white cells."""

from gridpress.kinds.clues.black_cells import PLAIN_BLACK_CELLS
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.loops.single import SingleLoop
from gridpress.rules.loops.visits import VisitsOpenCells

SIMPLE_LOOP = Genre(
    name="simple-loop",
    title="Simple Loop",
    aliases=("pure loop", "rundreise"),
    known_as={"puzzlink": "simpleloop"},
    goal="Draw one closed loop from centre to centre, going across or down.",
    clues=(PLAIN_BLACK_CELLS,),
    layers=(THROUGH_CELLS,),
    ruling=Ruling("dashed"),
    rules=(
        VisitsOpenCells(THROUGH_CELLS, "The loop visits every white cell, and no black one."),
        SingleLoop(THROUGH_CELLS, unless_no_room=True),
    ),
    stars=(1.58, 2.2, 3.0, 4.2),
    setter="simple_loop",
    example="""
        solution-code: row 2
        grid: |
          . . # . . #
          . . . . . .
          . . . . # .
          . . # # . .
          . # . . . .
          . . . . . .
    """,
)
