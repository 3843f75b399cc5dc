"""Kakuro: a crossword of sums."""

from gridpress.kinds.clues.blocks import BLOCKS
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.layers.cells import Digits
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.latin.units import Givens
from gridpress.rules.runs.sums import DistinctInRuns, RunsAddUp

KAKURO = Genre(
    name="kakuro",
    title="Kakuro",
    aliases=("cross sums", "kakkuro"),
    known_as={"puzzlink": "kakuro"},
    goal="Write a digit from {first} to {last} in every white cell.",
    clues=(BLOCKS, GIVENS),
    layers=(Digits(9),),
    rules=(Givens(), RunsAddUp(), DistinctInRuns()),
    ruling=Ruling(frame=False),  # the blocks draw it, around their margin too
    stars=(2.25, 2.68, 3.1, 4.35),
    setter="kakuro",
    example=r"""
        solution-code: row 2
        grid: |
          #   #    22\ 3\    #   #
          #   16\3 .   .     21\ #
          \26 .    .   .     .   3\
          \17 .    .   10\10 .   .
          #   \15  .   .     .   .
          #   #    \4  .     .   #
    """,
)
