"""LITS: a tetromino in each room, and all of them joined."""

from gridpress.kinds.clues.rooms import ROOMS, WALLS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import GREY
from gridpress.rules.connection.areas import ShadedConnected
from gridpress.rules.rooms.tetrominoes import TetrominoInEach, TouchingShapesDiffer
from gridpress.rules.shading.spacing import NoPools

LITS = Genre(
    name="lits",
    title="LITS",
    aliases=("nuruomino",),
    known_as={
        "puzzlink": "lits",
        "puzzlink-flags": "c d",
        "puzzlink-form": "once-labelled",
        "pzl": "lits",
    },
    credit="LITS first appeared in Puzzle Communication Nikoli vol. 104, as Nuruomino.",
    goal="Shade some of the cells.",
    clues=(ROOMS, WALLS),
    layers=(Shading(GREY),),
    rules=(
        TetrominoInEach(),
        ShadedConnected("The shaded cells form one area, joined side to side."),
        NoPools(),
        TouchingShapesDiffer(),
    ),
    stars=(2.0, 2.62, 3.1, 4.5),
    setter="tetrominoes",
    example="""
        solution-code: row 2
        regions: |
          A A A A B B
          C A D D B B
          C C C D D B
          C C E E D B
          E E E B B B
          F F F F F F
    """,
)
