"""Sudoku, and the variant rules that one may add to it."""

from gridpress.clues.answers import Digits
from gridpress.clues.numbers import GIVENS
from gridpress.clues.regions import REGIONS
from gridpress.model.genre import Genre
from gridpress.rules.latin import DistinctInLines, DistinctInRegions, Givens, one_to_side
from gridpress.rules.variants import VARIANTS

SUDOKU = Genre(
    name="sudoku",
    title="Sudoku",
    aliases=("number place",),
    goal="Write a digit from {first} to {last} in every cell.",
    clues=(GIVENS, REGIONS),
    answer=Digits(),
    values=one_to_side,
    rules=(Givens(), DistinctInLines(square=range(4, 26)), DistinctInRegions()),
    variants=VARIANTS,
)
