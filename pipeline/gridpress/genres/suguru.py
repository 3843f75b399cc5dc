"""Suguru: each room holds 1 to its size, and equal digits never touch."""

from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.rooms import ROOMS, WALLS
from gridpress.kinds.layers.room_digits import RoomDigits
from gridpress.model.genre import Genre
from gridpress.rules.latin.rooms import OneToSize
from gridpress.rules.latin.spaced import EqualNeverTouch
from gridpress.rules.latin.units import Givens

SUGURU = Genre(
    name="suguru",
    title="Suguru",
    aliases=("tectonic", "tectonics", "number blocks", "capsules"),
    known_as={"puzzlink": "suguru", "pzprv3-form": "bare-walls"},
    goal="Write a digit in every cell.",
    clues=(GIVENS, ROOMS, WALLS, HOLES),
    layers=(RoomDigits(),),
    rules=(Givens(), OneToSize(), EqualNeverTouch()),
    stars=(1.72, 2.3, 3.2, 5.5),
    setter="numbered_rooms",
    example="""
        solution-code: row 2
        grid: |
          . . . . 4
          4 5 . . .
          . 3 4 . .
          4 . . . .
          . . 3 . 2
        regions: |
          A A A A B
          A C C B B
          C C C B B
          D D E E E
          D D D E E
    """,
)
