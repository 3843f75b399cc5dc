"""Small marks that are read off the answer: on edges, on corners and in cells."""

from collections.abc import Iterable, Sequence

from gridpress.generate.answers import any_answer
from gridpress.generate.setters.variants.base import NEGATIVES, VariantSetter
from gridpress.generate.setters.variants.figures import Figures
from gridpress.generate.setters.variants.shapes import corners_crossed
from gridpress.generate.spec import Draft
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution


def _figures(draft: Draft) -> list[Clue]:
    return [clue for name in Figures.serves for clue in draft.puzzle.read_by(name)]


class EdgeMarks(VariantSetter):
    serves = tuple(NEGATIVES)
    rank = 1

    def _complete(self, name: str) -> bool:
        """Whether a negative rule looks at these marks. A dot of either colour excuses a pair."""
        kin = ("xv",) if name == "xv" else ("difference", "ratio")
        return any(NEGATIVES[each] in self.spec.rules for each in kin)

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return any_answer(self.unmarked(puzzle), self.random, self.clock)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        for edge in self.spec.grid.edges:
            names = self.random.sample(self.names, len(self.names))
            names.sort(key=lambda name: NEGATIVES[name] not in self.spec.rules)
            marks = [
                self.clue(name, edge, value)
                for name in names
                for value in (("X", "V") if name == "xv" else (None,))
            ]
            yield from self.true(marks, draft)[:1]

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        return [[clue] for clue in clues if not self._complete(clue.rules[0])]


class SignMarks(VariantSetter):
    serves = ("inequality",)
    rank = 1

    def propose(self, draft: Draft) -> Iterable[Clue]:
        taken = {tuple(sorted(clue.cells)) for clue in draft.puzzle.clues if clue.rules}
        free = [edge for edge in self.spec.grid.edges if edge not in taken]
        for edge in (edge for edge in free if draft.puzzle.closed.isdisjoint(edge)):
            yield self.clue("inequality", tuple(sorted(edge, key=draft.answer.__getitem__)), "<")

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        return [[clue] for clue in clues]


class ParityMarks(VariantSetter):
    serves = ("odd", "even")
    rank = 1

    def propose(self, draft: Draft) -> Iterable[Clue]:
        taken = {cell for clue in _figures(draft) for cell in clue.cells + clue.origin}
        free = [cell for cell in self.spec.grid.cells if cell not in taken]
        marks = self.true((self.clue(name, (c,)) for c in free for name in self.names), draft)
        return self.random.sample(marks, min(len(marks), len(free) // 2))


class CornerDigits(VariantSetter):
    serves = ("quadruple",)
    rank = 1

    def propose(self, draft: Draft) -> Iterable[Clue]:
        side = self.spec.grid.rows
        barred: set[Cell] = {c for clue in _figures(draft) for c in corners_crossed(clue.cells)}
        corners = [(row, col) for row in range(side - 1) for col in range(side - 1)]
        for row, col in self.random.sample(corners, len(corners)):
            if (row, col) not in barred:
                barred.update(self.spec.grid.neighbours[row, col])
                cells = ((row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1))
                digits = [draft.answer[cell] for cell in cells]
                shown = self.random.sample(digits, self.random.choice((3, 4, 4)) - (side < 6))
                yield self.clue("quadruple", cells, tuple(sorted(shown)))
