"""Norinori: two shaded cells in each room, and all of them in dominoes."""

from gridpress.kinds.clues.rooms import ROOMS, WALLS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import GREY
from gridpress.rules.counting.units import EACH_ROOM
from gridpress.rules.shading.dominoes import Dominoes, PairedInEach

NORINORI = Genre(
    name="norinori",
    title="Norinori",
    known_as={"puzzlink": "norinori"},
    credit="Norinori first appeared in Puzzle Communication Nikoli vol. 124.",
    goal="Shade some of the cells.",
    clues=(ROOMS, WALLS),
    layers=(Shading(GREY),),
    rules=(
        PairedInEach((EACH_ROOM,), 2, "Each outlined room holds exactly two shaded cells."),
        Dominoes(),
    ),
    stars=(2.4, 2.75, 3.2, 4.35),
    example="""
        solution-code: row 2
        regions: |
          A A A B C C
          D D A B B C
          D E E B C C
          D D F F F C
          G G F F F F
          G G F F H H
    """,
)
