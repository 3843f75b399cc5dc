"""Minesweeper: the numbers count the mines around them."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.totals import MINES
from gridpress.kinds.layers.objects import Objects
from gridpress.model.genre import Genre
from gridpress.model.layer import Term, Terms
from gridpress.rules.counting.counts import CluesUnshaded, CountsAll, CountsAround

_MINES = Objects(
    form="mine", terms=Terms(Term("a mine", "mines", "mine"), Term("safe", "safe", "safe cell"))
)

MINESWEEPER = Genre(
    name="minesweeper",
    title="Minesweeper",
    aliases=("mines",),
    known_as={"puzzlink": "mines", "pzl": "mines"},
    goal="Place mines in some of the cells, at most one in each.",
    clues=(NUMBERS, MINES),
    layers=(_MINES,),
    rules=(
        CluesUnshaded(NUMBERS, "A cell with a number holds no mine."),
        CountsAround(NUMBERS, "A number counts the mines that touch its cell, corners included."),
        CountsAll(MINES, "The mines number {total} in all."),
    ),
    stars=(1.5, 2.9, 3.3, 4.2),
    since=1,
    example="""
        solution-code: row 2
        grid: |
          . 1 . . . . .
          . . 3 2 . 0 .
          . . . 1 1 . .
          2 . . . . . 3
          . . 3 2 . . .
          . 2 . 4 4 . .
          . . . . . 1 .
        mines: 12
    """,
)
