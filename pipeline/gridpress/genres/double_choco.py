"""Double Choco: each block is a white part and a grey part of the same shape."""

from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.division import Division
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.regions.twins import TwinBlocks

DOUBLE_CHOCO = Genre(
    name="double-choco",
    title="Double Choco",
    aliases=("dbchoco",),
    known_as={"puzzlink": "dbchoco"},
    credit="Double Choco first appeared in Puzzle Communication Nikoli, volume 163.",
    goal="Divide the grid along its lines into blocks.",
    clues=(NUMBERS, GREY_CELLS),
    layers=(Division("block", shades_finished=False),),
    rules=(TwinBlocks(),),
    ruling=Ruling("dashed"),
    stars=(1.75, 2.45, 3.3, 4.6),
    setter="double_choco",
    example="""
        solution-code: row 2
        grid: |
          . 2 . .
          3 . 3 .
          . . . .
          . . . .
        grey: |
          # # # #
          # . # #
          # . . .
          . . . .
    """,
)
