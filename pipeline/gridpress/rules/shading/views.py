"""Kurodoko's opening."""

from collections.abc import Iterator, Sequence

from gridpress.model.grid import DIAGONAL
from gridpress.model.message import say
from gridpress.model.reasoning import OFF, Notebook, Premise
from gridpress.model.reasoning.ideas import idea
from gridpress.model.reasoning.openings import Opening, Standard
from gridpress.rules.counting.ways import apart_around

DIAGONAL_OF_TWO = Standard(
    idea(
        "diagonal of a 2",
        "A cell that touches a 2 at a corner is unshaded, or the 2 would see both cells between.",
    ),
    1.4,
    say(
        "views.diagonal",
        "shading {cells:or} would leave two neighbours of {first} unshaded, and it would see "
        "three cells",
    ),
)


def diagonals_of_twos(premises: Sequence[Premise], notebook: Notebook) -> Iterator[Opening]:
    grid, index = notebook.puzzle.grid, notebook.index
    for premise in premises:
        clue = premise.condition.clue
        if clue and clue.number == 2 and clue.cells[0] in index:
            (cell,) = clue.cells
            corners = [index[each] for each in grid.reach(cell, DIAGONAL)]
            sides = {index[each] for each in grid.neighbours[cell]}
            if ties := [p for p in apart_around(corners, notebook) if sides.intersection(p.spots)]:
                own = [p for p in notebook.plain_at[index[cell]] if not p.spots[1:]]
                gives = dict.fromkeys(corners, OFF)
                yield Opening(
                    DIAGONAL_OF_TWO, notebook, [*ties, *own], gives, [clue], beyond=[premise]
                )
