"""Binairo: 0s and 1s in equal numbers, and never three alike together."""

from gridpress.kinds.clues.bits import GIVEN_BITS
from gridpress.kinds.layers.bits import Bits
from gridpress.model.genre import Genre
from gridpress.rules.runs.binary import Balanced, BitsStay, LinesDiffer, NoTriples

BINAIRO = Genre(
    name="binairo",
    title="Binairo",
    aliases=("takuzu", "binary puzzle", "unruly", "tohu wa vohu", "binoxxo"),
    known_as={"tatham": "unruly"},
    goal="Write a 0 or a 1 in every empty cell.",
    clues=(GIVEN_BITS,),
    layers=(Bits(),),
    rules=(BitsStay(), NoTriples(), Balanced()),
    options=("distinct-lines",),
    stars=(1.9, 2.38, 3.5, 4.6),
    setter="binairo",
    variants=(LinesDiffer(),),
    example="""
        solution-code: row 3
        grid: |
          . 1 . . . .
          . . . 1 . .
          0 . 0 . . .
          0 . . 1 . .
          . . . . . 1
          0 . . . 1 .
    """,
)
