"""Moon or Sun: one loop through every room, by way of its moons or its suns in turn."""

from gridpress.kinds.clues.moons import MOONS_AND_SUNS
from gridpress.kinds.clues.rooms import ROOMS, WALLS
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.loops.moons import KindsAlternate, OneKindInEachRoom
from gridpress.rules.loops.rooms import EachRoomOnce
from gridpress.rules.loops.single import SingleLoop

MOON_OR_SUN = Genre(
    name="moon-or-sun",
    title="Moon or Sun",
    aliases=("moonsun",),
    known_as={"puzzlink": "moonsun", "pzprv3-form": "later-walls"},
    credit="Moon or Sun was first published by Nikoli.",
    goal="Heavy walls divide the grid into rooms. Draw one closed loop through the centres of "
    "some cells, going across or down.",
    clues=(MOONS_AND_SUNS, ROOMS, WALLS),
    layers=(THROUGH_CELLS,),
    ruling=Ruling("dashed"),
    rules=(SingleLoop(THROUGH_CELLS), EachRoomOnce(), OneKindInEachRoom(), KindsAlternate()),
    stars=(2.65, 3.1, 3.45, 4.5),
    setter="moon_or_sun",
    example="""
        solution-code: row 2
        grid: |
          s . . . m .
          . m . . m s
          . m . . s .
          . m . . m .
          . . s . s m
          m m . . . .
        regions: |
          A A B B B B
          A C C D D D
          A C C D D D
          E E F F F F
          E E F F F F
          E E E F F F
    """,
)
