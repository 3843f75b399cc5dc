"""Skyscrapers: a Latin square of buildings, counted from outside."""

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.layers.cells import Digits
from gridpress.model.genre import Genre
from gridpress.rules.latin.units import DistinctInLines, Givens
from gridpress.rules.sight.skyline import CountsSeen

SKYSCRAPERS = Genre(
    name="skyscrapers",
    title="Skyscrapers",
    aliases=("skyscraper", "towers"),
    known_as={
        "puzzlink": "skyscrapers building skyscraper",
        "pzl": "skyscrapers",
        "tatham": "towers",
    },
    credit="Skyscrapers is credited to Masanori Natsuhara.",
    goal="Write a digit from {first} to {last} in every cell: the height of its building.",
    clues=(GIVENS, OUTSIDE),
    layers=(Digits(),),
    rules=(Givens(), DistinctInLines(), CountsSeen(OUTSIDE)),
    stars=(2.1, 2.4, 3.3, 3.85),
    since=1,
    example="""
        solution-code: row 2
        size: 5
        outside:
          - top: . . . 2 4
            bottom: 3 2 . . .
            left: . . 2 2 2
            right: 5 2 3 . .
    """,
)
