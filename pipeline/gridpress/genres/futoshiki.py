"""Futoshiki: a Latin square with inequality signs between some of its cells."""

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.signs import SIGNS
from gridpress.kinds.layers.cells import Digits
from gridpress.model.genre import Genre
from gridpress.rules.latin.inequalities import SignsHold
from gridpress.rules.latin.units import DistinctInLines, Givens

FUTOSHIKI = Genre(
    name="futoshiki",
    title="Futoshiki",
    aliases=("unequal",),
    known_as={"puzzlink": "minarism", "tatham": "unequal"},
    goal="Write a digit from {first} to {last} in every cell.",
    clues=(GIVENS, SIGNS),
    layers=(Digits(),),
    rules=(Givens(), DistinctInLines(square=range(2, 32)), SignsHold()),
    gap=0.32,
    stars=(1.75, 2.5, 3.4, 3.9),
    setter="futoshiki",
    example="""
        solution-code: row 2
        grid: |
          .   . < .   .
          ^       ^
          .   .   .   .
          ^
          .   .   .   .
                      v
          . > .   .   .
    """,
)
