"""Ripple Effect: each room holds 1 to its size, and equal digits in a line keep their distance."""

from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.rooms import ROOMS, WALLS
from gridpress.kinds.layers.room_digits import RoomDigits
from gridpress.model.genre import Genre
from gridpress.rules.latin.rooms import OneToSize
from gridpress.rules.latin.spaced import RippleSpacing
from gridpress.rules.latin.units import Givens

RIPPLE_EFFECT = Genre(
    name="ripple-effect",
    title="Ripple Effect",
    aliases=("ripple", "hakyuu", "hakyuu kouka"),
    known_as={"puzzlink": "ripple hakyukoka", "pzprv3-form": "bare-walls"},
    credit="Ripple Effect first appeared in Puzzle Communication Nikoli vol. 73.",
    goal="Write a digit in every cell.",
    clues=(GIVENS, ROOMS, WALLS, HOLES),
    layers=(RoomDigits(),),
    rules=(Givens(), OneToSize(), RippleSpacing()),
    stars=(1.72, 2.3, 3.2, 5.5),
    setter="numbered_rooms",
    example="""
        solution-code: row 2
        grid: |
          5 . . . .
          1 2 . . .
          . . . . .
          2 . . . .
          . . 1 . 3
        regions: |
          A B B C C
          A B B D C
          A A B D D
          A A E E D
          F F E E E
    """,
)
