"""Shimaguni: an island in each room, of a different size from those next door."""

from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS, WALLS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import GREY
from gridpress.rules.rooms.islands import (
    IslandInEach,
    IslandsApart,
    IslandsCounted,
    NeighboursDifferInSize,
)

SHIMAGUNI = Genre(
    name="shimaguni",
    title="Shimaguni",
    aliases=("islands",),
    known_as={"puzzlink": "shimaguni"},
    credit="Shimaguni first appeared in Puzzle Communication Nikoli vol. 117.",
    goal="Shade some of the cells.",
    clues=(ROOM_NUMBERS, ROOMS, WALLS),
    layers=(Shading(GREY),),
    rules=(IslandInEach(), IslandsCounted(), IslandsApart(), NeighboursDifferInSize()),
    stars=(1.96, 2.3, 3.0, 4.3),
    setter="shimaguni",
    example="""
        solution-code: row 3
        grid: |
          . . 1 . . . .
          . . . . . . .
          . . . . . . .
          . . . . 3 . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
        regions: |
          A A B B B C C
          D A E E B F C
          D G E E F F F
          D G E E H H H
          I G E E H H H
          I I I J K H H
          I I I J K K K
    """,
)
