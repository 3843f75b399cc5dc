"""Minesweeper: the numbers count the mines around them."""

from gridpress.clues.mines import Mines
from gridpress.clues.numbers import NUMBERS
from gridpress.clues.totals import MINES
from gridpress.model.genre import Genre
from gridpress.model.terms import Term, Terms
from gridpress.rules.counting import CluesUnshaded, CountsAll, CountsAround

MINESWEEPER = Genre(
    name="minesweeper",
    title="Minesweeper",
    aliases=("mines",),
    goal="Place mines in some of the cells, at most one in each.",
    clues=(NUMBERS, MINES),
    answer=Mines(),
    terms=Terms(Term("a mine", "mines", "mine"), Term("safe", "safe", "safe cell")),
    rules=(
        CluesUnshaded(NUMBERS, "A cell with a number holds no mine."),
        CountsAround(NUMBERS, "A number counts the mines that touch its cell, corners included."),
        CountsAll(MINES, "The mines number {total} in all."),
    ),
    stars=(1.5, 2.9, 3.3, 4.2),
)
