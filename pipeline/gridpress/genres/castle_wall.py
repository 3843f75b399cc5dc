"""Castle Wall: one loop goes round the white clues and not the black. Arrows count its steps."""

from gridpress.kinds.clues.coloured_arrows import COLOURED_ARROWS
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.genre import Genre
from gridpress.rules.loops.coloured import ColoursTellSides, CountsSteps
from gridpress.rules.loops.single import SingleLoop

CASTLE_WALL = Genre(
    name="castle-wall",
    title="Castle Wall",
    aliases=("castle",),
    known_as={"puzzlink": "castle"},
    credit="Castle Wall was invented by Palmer Mebane.",
    goal="Draw one closed loop through the centres of some cells, going across or down.",
    clues=(COLOURED_ARROWS,),
    layers=(THROUGH_CELLS,),
    rules=(SingleLoop(THROUGH_CELLS), ColoursTellSides(), CountsSteps()),
    stars=(2.0, 2.7, 3.2, 4.2),
    setter="castle_wall",
    takes_variants=False,  # no loop could visit every cell, as it misses the clues
    example="""
        solution-code: row 4
        grid: |
          .   b1v .   b1v b2v b3v
          .   .   .   .   .   .
          b1v .   .   .   .   .
          b2> .   .   w1< .   .
          .   .   .   w1< .   .
          .   .   .   .   .   .
    """,
)
