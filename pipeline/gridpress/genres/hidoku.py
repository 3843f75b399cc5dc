"""Hidoku: one chain of consecutive numbers through every cell."""

from gridpress.kinds.clues.ends import RINGED_GIVENS
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.layers.paths import CellCount
from gridpress.model.genre import Genre
from gridpress.rules.paths.consecutive import ConsecutiveTouch, GivenNumbers

HIDOKU = Genre(
    name="hidoku",
    title="Hidoku",
    aliases=("hidato", "number snake"),
    goal="Write each number from {first} to {last} once, one in every cell.",
    clues=(RINGED_GIVENS, HOLES),
    layers=(CellCount(),),
    rules=(GivenNumbers(), ConsecutiveTouch()),
    takes_variants=False,  # those for digits are idle or impossible where numbers must touch
    stars=(1.75, 2.55, 3.35, 4.35),
    setter="hidoku",
    example="""
        solution-code: row 2
        grid: |
          11 10  1  .  .
          12  .  . 25  5
           .  8  7  6  .
           . 15 19  . 23
           .  .  . 20 21
    """,
)
