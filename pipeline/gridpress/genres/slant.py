"""Slant: a diagonal in every cell, counted at the points, with no closed loop."""

from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.kinds.layers.slants import Slants
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.connection.slants import CountsMeeting, NoCircuits

SLANT = Genre(
    name="slant",
    title="Slant",
    aliases=("gokigen", "gokigen naname"),
    known_as={"puzzlink": "gokigen", "tatham": "slant"},
    credit="Slant was first published by Nikoli, as Gokigen Naname.",
    goal="Draw one of the two diagonals in every cell.",
    clues=(POINT_NUMBERS,),
    layers=(Slants(),),
    rules=(CountsMeeting(), NoCircuits()),
    ruling=Ruling("dashed", frame=False),
    stars=(2.0, 2.45, 3.0, 4.6),
    setter="slant",
    example="""
        solution-code: row 3
        grid: |
          . . . 2 . .
          1 . 2 2 2 .
          . 2 . . . 0
          . 2 1 . 2 .
          . 4 . 1 1 .
          . . . . . .
    """,
)
