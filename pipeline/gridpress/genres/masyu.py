"""Masyu: one loop through white and black pearls."""

from gridpress.clues.loops import THROUGH_CELLS
from gridpress.clues.pearls import PEARLS
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.model.terms import Term, Terms
from gridpress.rules.loops import FullLoop, SingleLoop
from gridpress.rules.pearls import BLACK_PEARLS, WHITE_PEARLS

MASYU = Genre(
    name="masyu",
    title="Masyu",
    aliases=("mashu", "pearl"),
    credit="Masyu was first published by Nikoli.",
    goal="Draw one closed loop through the centres of some cells, going across or down.",
    clues=(PEARLS,),
    answer=THROUGH_CELLS,
    ruling=Ruling("dashed"),
    terms=Terms(
        Term("on the loop", "on the loop", "line"), Term("unused", "unused", "unused step")
    ),
    rules=(SingleLoop(THROUGH_CELLS), WHITE_PEARLS, BLACK_PEARLS),
    variants=(FullLoop(THROUGH_CELLS, "The loop visits every cell."),),
    stars=(2.0, 2.7, 3.2, 4.0),
)
