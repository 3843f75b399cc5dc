"""Calcudoku: a Latin square whose cages make targets by arithmetic."""

from gridpress.kinds.clues.targets import TARGET_CAGES, TARGETS
from gridpress.kinds.layers.cells import Digits
from gridpress.model.genre import Genre
from gridpress.rules.latin.arithmetic import CagesMakeTargets
from gridpress.rules.latin.units import DistinctInLines

CALCUDOKU = Genre(
    name="calcudoku",
    title="Calcudoku",
    aliases=("kenken", "kendoku", "mathdoku", "keen"),
    known_as={"tatham": "keen"},
    goal="Write a digit from {first} to {last} in every cell.",
    clues=(TARGET_CAGES, TARGETS),
    layers=(Digits(),),
    rules=(DistinctInLines(square=range(2, 26)), CagesMakeTargets()),
    stars=(2.1, 2.48, 3.1, 4.05),
    setter="calcudoku",
    example="""
        solution-code: row 2
        cages: |
          A A B B
          C C D D
          E C F G
          H H F G
        grid: |
          4+  .   6+  .
          7+  .   12x .
          3   .   2-  1-
          2/  .   .   .
    """,
)
