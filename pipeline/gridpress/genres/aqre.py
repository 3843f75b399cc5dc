"""Aqre: shaded cells counted by the room, and never four alike in a line."""

from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS, WALLS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import GREY
from gridpress.rules.connection.areas import ShadedConnected
from gridpress.rules.shading.stripes import CountsAmongFours, NoFourInLine, ShadedBesideWalls

AQRE = Genre(
    name="aqre",
    title="Aqre",
    known_as={"puzzlink": "aqre", "puzzlink-flags": "b=shaded-beside-walls"},
    credit="Aqre was invented by Eric Fox.",
    goal="Heavy walls divide the grid into rooms. Shade some of the cells.",
    clues=(ROOM_NUMBERS, ROOMS, WALLS),
    layers=(Shading(GREY),),
    rules=(
        CountsAmongFours(),
        ShadedConnected("The shaded cells form one area, joined side to side."),
        NoFourInLine(),
    ),
    stars=(2.65, 3.0, 3.3, 4.6),
    variants=(ShadedBesideWalls(),),
    example="""
        solution-code: row 2
        grid: |
          1 . 4 . 1 2
          1 . . . . .
          2 . . . 2 .
          0 . 1 . . 3
          . . 2 . . .
          . . . 2 . .
        regions: |
          A A B B C D
          E E E B C D
          F F F B G G
          H H I I G J
          H H K K G J
          H H H L L J
    """,
)
