"""Mosaics: a figure or the user's picture, with as many of its numbers as the stars call for."""

from collections.abc import Sequence
from dataclasses import replace

from gridpress.generate.figures import figure
from gridpress.generate.judging import doubtful_cells, judge
from gridpress.generate.setters.default import TrueClues
from gridpress.generate.spec import Draft
from gridpress.model.errors import InputError, abridged
from gridpress.model.grid import Cell, cell_name
from gridpress.model.puzzle import About, Puzzle, Solution

FIGURES = 20  # drawn for each attempt, until one covers enough of the grid


class Tiles(TrueClues):
    options = ("picture",)
    most_stars = 2
    seldom_too_hard = True
    drawn: Solution = ()
    least_stars = 1  # of the user's picture, with every number given

    @property
    def usual_symmetry(self) -> str:
        return "none"

    def check(self) -> None:
        if self.spec.picture:
            self.answer(Puzzle(self.spec.genre, self.spec.grid))
            if self.least_stars > (self.spec.difficulty or 5):
                raise InputError(
                    f"even with every number this picture takes {self.least_stars} stars; "
                    "ask for that, or use another size"
                )

    def answer(self, puzzle: Puzzle) -> Solution | None:
        if self.spec.picture:
            from gridpress.generate.pictures import shading_of

            shaded = set(shading_of(self.spec.picture, puzzle.grid))
        else:
            shaded = self._figure()
        self.drawn = tuple(int(cell in shaded) for cell in puzzle.grid.cells)
        if self.spec.picture:
            full = self.clued(puzzle, self.drawn)
            if not doubtful_cells(full, self.clock):
                easy = (n for n in range(1, 5) if judge(full, n, self.clock).miss <= 0)
                self.least_stars = next(easy, 5)
                self.most_stars = max(self.least_stars, 2)
        return self.drawn

    def _figure(self) -> set[Cell]:
        """Mirrored, which is what makes a random one look like a creature or an emblem."""
        grid = self.spec.grid
        for _ in range(FIGURES):
            shaded = figure(grid, self.random, "mirror", self.random.uniform(0.2, 0.8))
            if 0.38 < len(shaded) / len(grid.cells) < 0.62:
                break
        return shaded

    def accepts(self, draft: Draft) -> bool:
        return bool(self.spec.picture) or super().accepts(draft)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """Changes a cell of the user's picture, if all its numbers allow another answer."""
        if not (self.spec.picture and doubtful_cells(draft, self.clock)):
            return None
        cells, changed = self.spec.grid.cells, self.random.choice(near)
        solution = tuple(draft.answer[cell] ^ (cell == changed) for cell in cells)
        each = zip(cells, solution, self.drawn, strict=True)
        names = abridged([cell_name(cell) for cell, now, was in each if now != was], 12)
        said = f"the picture was changed to make the answer unique: {names}"
        puzzle = replace(draft.puzzle, about=About(notes=f"{said.capitalize()}."), remarks=(said,))
        return self.clued(puzzle, solution)


SETTERS = (Tiles,)
