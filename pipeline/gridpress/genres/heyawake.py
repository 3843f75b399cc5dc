"""Heyawake: shaded cells counted by the room."""

from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS, WALLS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import GREY
from gridpress.rules.connection.areas import UnshadedConnected
from gridpress.rules.counting.rooms import CountsInRooms, RunsCrossOneWall
from gridpress.rules.shading.spacing import ShadedApart

HEYAWAKE = Genre(
    name="heyawake",
    title="Heyawake",
    aliases=("heyawacky",),
    known_as={"puzzlink": "heyawake heyawacky", "puzzlink-needs": "shading", "pzl": "heyawake"},
    credit="Heyawake was first published by Nikoli.",
    goal="Heavy walls divide the grid into rooms. Shade some of the cells.",
    clues=(ROOM_NUMBERS, ROOMS, WALLS),
    layers=(Shading(GREY),),
    rules=(CountsInRooms(), ShadedApart(), UnshadedConnected(), RunsCrossOneWall()),
    stars=(3.1, 3.4, 3.8, 4.5),
    setter="heyawake",
    since=1,
    example="""
        solution-code: row 2
        grid: |
          1 . . 3 . 2 .
          . . . . . . .
          0 . . . . . .
          . . 0 . . . .
          . . . . . . .
          0 . . . . . .
          . . . . . . .
        regions: |
          A A B C C D D
          A A B C C D D
          E E B C C D D
          F F G G G H H
          F F G G G H H
          I I J J J K K
          I I J J J K K
    """,
)
