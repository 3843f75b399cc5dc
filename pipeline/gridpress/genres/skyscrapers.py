"""Skyscrapers: a Latin square of buildings, counted from outside."""

from gridpress.clues.answers import Digits
from gridpress.clues.numbers import GIVENS
from gridpress.clues.outside import OUTSIDE
from gridpress.model.genre import Genre
from gridpress.rules.latin import DistinctInLines, Givens, one_to_side
from gridpress.rules.skyline import CountsSeen

SKYSCRAPERS = Genre(
    name="skyscrapers",
    title="Skyscrapers",
    aliases=("skyscraper", "towers"),
    credit="Skyscrapers is credited to Masanori Natsuhara.",
    goal="Write a digit from {first} to {last} in every cell: the height of its building.",
    clues=(GIVENS, OUTSIDE),
    answer=Digits(),
    values=one_to_side,
    rules=(Givens(), DistinctInLines(), CountsSeen(OUTSIDE)),
    stars=(2.1, 2.18, 2.6, 4.35),
)
