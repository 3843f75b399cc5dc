"""Slant: diagonals drawn in a random order, each turned if it would close a circuit."""

from collections.abc import Iterable, Sequence

from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.connection.slants import CountsMeeting, Forest


class PointSetter(Setter):
    kinds = (POINT_NUMBERS,)
    most_stars = 3

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        points, grouped = self.spec.grid.corners, dict[Cell, list[Clue]]()
        for clue in clues:
            grouped.setdefault(orbit(clue.origin[0], points, self.symmetry)[0], []).append(clue)
        return grouped.values()


class RandomSlants(PointSetter):
    seldom_too_hard = True

    def answer(self, puzzle: Puzzle) -> Solution | None:
        forest, size = Forest(puzzle.grid), len(puzzle.grid.cells)
        ways = [0] * size
        for cell in self.random.sample(range(size), size):
            way = self.random.randrange(2)
            ways[cell] = way ^ forest.closes(cell, way)
            a, b = forest.roots(cell, ways[cell])
            forest.parent[b] = a
        return tuple(ways)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return CountsMeeting().true_clues(draft.puzzle, draft.answer)


SETTERS = (RandomSlants,)
