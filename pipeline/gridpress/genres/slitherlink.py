"""Slitherlink: one loop along the sides of the cells."""

from gridpress.clues.loops import ON_SIDES
from gridpress.clues.numbers import NUMBERS
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.model.terms import Term, Terms
from gridpress.rules.loops import CountsSides, FullLoop, SingleLoop

SLITHERLINK = Genre(
    name="slitherlink",
    title="Slitherlink",
    aliases=("slither", "fences", "loopy", "loop the loop"),
    credit="Slitherlink was first published by Nikoli.",
    goal="Join neighbouring dots, across or down, to make one closed loop.",
    clues=(NUMBERS,),
    answer=ON_SIDES,
    terms=Terms(
        Term("on the loop", "on the loop", "line"), Term("unused", "unused", "unused side")
    ),
    rules=(SingleLoop(ON_SIDES), CountsSides(NUMBERS)),
    variants=(FullLoop(ON_SIDES, "The loop visits every dot."),),
    ruling=Ruling("none", dots=True, frame=False),
    stars=(2.4, 3.2, 3.9, 5.0),
)
