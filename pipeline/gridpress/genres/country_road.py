"""Country Road: one loop through every room, with numbers that count its cells."""

from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS, WALLS
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.loops.rooms import CountsVisits, EachRoomOnce, SkipRooms, VisitsBesideWalls
from gridpress.rules.loops.single import SingleLoop

COUNTRY_ROAD = Genre(
    name="country-road",
    title="Country Road",
    known_as={
        "puzzlink": "country",
        "puzzlink-flags": "e=skip-rooms",
        "pzprv3-flags": "e=country_empty",
        "pzprv3-form": "later-walls",
    },
    credit="Country Road was first published by Nikoli.",
    goal="Heavy walls divide the grid into rooms. Draw one closed loop through the centres of "
    "some cells, going across or down.",
    clues=(ROOM_NUMBERS, ROOMS, WALLS),
    layers=(THROUGH_CELLS,),
    ruling=Ruling("dashed"),
    rules=(SingleLoop(THROUGH_CELLS), EachRoomOnce(), CountsVisits(), VisitsBesideWalls()),
    stars=(2.85, 3.2, 3.55, 4.6),
    setter="country_road",
    variants=(SkipRooms(),),
    example="""
        solution-code: row 2
        grid: |
          7 . . 3 . 2 .
          . . 3 . 5 . 3
          . . . . . . .
          2 . 2 2 . 1 .
          . . . . . . .
          2 . 2 . . . .
        regions: |
          A A A B B C C
          A A D B E E F
          A A D D E E F
          G G H I E J F
          H H H I J J J
          K K L L J J J
    """,
)
