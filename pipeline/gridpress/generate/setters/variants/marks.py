"""Small marks that are read off the answer: on edges, on corners and in cells."""

from collections.abc import Iterable, Sequence

from gridpress.generate.answers import any_answer
from gridpress.generate.setters.variants.base import NEGATIVES, VariantSetter
from gridpress.generate.setters.variants.figures import Figures
from gridpress.generate.setters.variants.shapes import corners_crossed
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.variants.borders import GREY_DOTS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Edge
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
    serves: tuple[str, ...] = ("inequality",)
    rank = 1

    def _free(self, draft: Draft) -> list[Edge]:
        taken = {tuple(sorted(clue.cells)) for clue in draft.puzzle.clues if clue.rules}
        free = [edge for edge in self.spec.grid.edges if edge not in taken]
        return [edge for edge in free if draft.puzzle.closed.isdisjoint(edge)]

    def propose(self, draft: Draft) -> Iterable[Clue]:
        for edge in self._free(draft):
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
    serves = ("quadruple", "anti-quadruple", "highest-of-four")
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
                name = self.random.choice(self.names) if self.names[1:] else self.names[0]
                if shown := self._shown(name, digits):
                    yield self.clue(name, cells, tuple(sorted(shown)))

    def _shown(self, name: str, digits: list[int]) -> list[int]:
        side = self.spec.grid.rows
        if name == "quadruple":
            return self.random.sample(digits, self.random.choice((3, 4, 4)) - (side < 6))
        absent = [digit for digit in range(1, side + 1) if digit not in digits]
        if name == "anti-quadruple":
            return self.random.sample(absent, min(3, len(absent)))
        return [max(digits)]


class GreyDotMarks(SignMarks):
    serves = tuple(GREY_DOTS.forms)
    rank = 0  # on the sides that other marks leave free

    def propose(self, draft: Draft) -> Iterable[Clue]:
        for edge in self._free(draft):
            total = sum(draft.answer[cell] for cell in edge)
            dots = [self.clue(n, edge, total if n == "sum-dot" else None) for n in self.names]
            self.random.shuffle(dots)
            yield from self.true(dots, draft)[:1]


class CircleMarks(VariantSetter):
    serves = (
        "neighbour-sum",
        "odd-neighbours",
        "odd-in-box",
        "counting-circles",
        "counting-set",
        "distinct-circles",
    )
    removable = False  # a counting circle is true only with all the others
    rank = 3

    def propose(self, draft: Draft) -> Iterable[Clue]:
        taken = {cell for clue in _figures(draft) for cell in clue.cells + clue.origin}
        free = [cell for cell in draft.puzzle.board.cells if cell not in taken]
        self.random.shuffle(free)
        for name in sorted(self.names, key=self.serves.index):
            for letter in "AB" if name == "counting-set" else [None]:
                cells = self._circled(name, free, draft)
                free = [cell for cell in free if cell not in cells]
                yield from (self.clue(name, (cell,), letter) for cell in cells)

    def _circled(self, name: str, free: list[Cell], draft: Draft) -> list[Cell]:
        side = self.spec.grid.rows
        homes = {d: [c for c in free if draft.answer[c] == d] for d in range(1, side + 1)}
        if name == "distinct-circles":
            return [cell for cells in homes.values() for cell in cells[:1]]
        if name in ("counting-circles", "counting-set"):
            digits = [digit for digit, cells in homes.items() if len(cells) >= digit]
            wanted = side // 2 + (name == "counting-circles")
            chosen = self.random.sample(digits, min(len(digits), wanted))
            return [cell for digit in chosen for cell in homes[digit][:digit]]
        return [c.cells[0] for c in self.true((self.clue(name, (c,)) for c in free), draft)]
