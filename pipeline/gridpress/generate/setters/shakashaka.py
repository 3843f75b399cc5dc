"""Shakashaka: tilted rectangles are packed in, and black cells square off what is left."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from math import dist

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.black_cells import BLACK_CELLS
from gridpress.kinds.layers.triangles import BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle

LONGEST = 4  # side of a tilted rectangle, in diagonals
MOST_BLACK = 0.18  # of the cells of a large grid


def _tilted(top: Cell, left: int, right: int) -> dict[Cell, int]:
    """The cells of a rectangle whose sides run so far down to the left and right of a point."""
    cells = {}
    for r, c in product(range(left + right), range(-left, right)):
        along, across = r + c + 1, r - c  # of the cell's centre, in half diagonals
        if 0 <= along <= 2 * right and 0 <= across <= 2 * left:
            ends = {0: TOP_LEFT, 2 * right: BOTTOM_RIGHT}.get(along)
            sides = {0: TOP_RIGHT, 2 * left: BOTTOM_LEFT}.get(across, 0)
            cells[top[0] + r, top[1] + c] = ends or sides
    return cells


class TiltedRectangles(Setter):
    kinds = (BLACK_CELLS,)
    most_stars = 4
    _answer: dict[Cell, int]  # for the cells of the tilted rectangles, white or not

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 4:
            raise InputError(f"a grid of {self.spec.grid} cells has too little room for triangles")
        if self.symmetry != "none":
            raise InputError("the black cells of a Shakashaka cannot be set in a pattern")

    def draft(self, puzzle: Puzzle) -> Draft | None:
        self._answer = self._packed()
        return self._numbered(puzzle, self._squared(self._answer))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """One more black cell. The upright areas are one cell wide, so any may be cut."""
        spare = [cell for cell in draft.puzzle.board.cells if cell not in self._answer]
        if not spare or not self.accepts(draft):
            return None
        self.random.shuffle(spare)
        cell = min(spare, key=lambda own: min(dist(own, other) for other in near))
        return self._numbered(draft.puzzle, [*draft.puzzle.closed, cell])

    def _numbered(self, puzzle: Puzzle, black: Iterable[Cell]) -> Draft:
        answer, beside = self._answer, puzzle.grid.neighbours
        clues = tuple(
            Clue(BLACK_CELLS.name, (cell,), sum(bool(answer.get(c)) for c in beside[cell]))
            for cell in sorted(black)
        )
        return Draft.of(replace(puzzle, clues=clues), dict(answer.items()))

    def _packed(self) -> dict[Cell, int]:
        """Some large rectangles go in first. Small ones fill the gaps."""
        grid, answer = self.spec.grid, dict[Cell, int]()
        for longest, share in (LONGEST, 0.15), (3, 0.3), (2, 0.6), (1, 1):
            for top in self.random.sample(grid.cells, round(share * len(grid.cells))):
                sides = [longest, self.random.randint(1, min(longest, 3))]
                self.random.shuffle(sides)
                cells = _tilted(top, *sides)
                if all(cell in grid and cell not in answer for cell in cells):
                    answer |= cells
        return answer

    def _squared(self, answer: dict[Cell, int]) -> list[Cell]:
        """Black cells that leave the other areas upright rectangles, one cell wide."""
        grid, black = self.spec.grid, []
        white = {cell for cell in grid.cells if cell not in answer}
        squares = [{(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} for r, c in grid.cells]
        while bends := [c for own in squares if len(own & white) > 2 for c in sorted(own & white)]:
            black.append(cell := max(bends, key=lambda c: bends.count(c) + self.random.random()))
            white.remove(cell)
        # Published puzzles blacken most cells that triangles hem in, which gives more numbers.
        lone = [cell for cell in sorted(white) if white.isdisjoint(grid.neighbours[cell])]
        return sorted([*black, *(cell for cell in lone if self.random.random() < 0.6)])

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        return [[clue] for clue in clues]

    def accepts(self, draft: Draft) -> bool:
        clues = draft.puzzle.clues
        few = len(clues) <= 2 + MOST_BLACK * len(self.spec.grid.cells)
        return few and any(clue.value for clue in clues)


SETTERS = (TiltedRectangles,)
