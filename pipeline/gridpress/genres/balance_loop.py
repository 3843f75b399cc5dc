"""Balance Loop: one loop has equal arms at the white circles, and unequal arms at the black."""

from gridpress.kinds.clues.coloured_circles import COLOURED_CIRCLES
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.loops.arms import ArmsAtCircles
from gridpress.rules.loops.single import EVERY_CELL, SingleLoop

BALANCE_LOOP = Genre(
    name="balance-loop",
    title="Balance Loop",
    aliases=("balance",),
    known_as={"puzzlink": "balance", "puzzlink-flags": "f=full-loop"},
    credit="Balance Loop was invented by Prasanna Seshadri.",
    goal="Draw one closed loop through the centres of some cells, going across or down.",
    clues=(COLOURED_CIRCLES,),
    layers=(THROUGH_CELLS,),
    ruling=Ruling("dashed"),
    rules=(SingleLoop(THROUGH_CELLS), ArmsAtCircles()),
    stars=(2.35, 2.8, 3.4, 4.4),
    setter="balance_loop",
    variants=(EVERY_CELL,),
    example="""
        solution-code: row 3
        grid: |
          .  b5 b5 .  .  .
          b3 w  b  b5 w  .
          b3 w2 .  b  .  b4
          .  w  b3 .  .  .
          .  .  b3 .  .  .
          b  .  .  .  .  b8
    """,
)
