"""Lines, polygons, patches and marked cells: drawn first, and kept if an answer still exists."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import cycle, islice
from math import prod

from gridpress.generate.setters.variants import shapes
from gridpress.generate.setters.variants.planning import Plan, Planner
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle

PATHS = {
    "thermometer": (3, 6),
    "slow-thermometer": (4, 7),
    "arrow": (3, 4),
    "double-arrow": (4, 5),
    "between": (4, 6),
    "lockout": (4, 5),
    "renban": (3, 5),
    "palindrome": (4, 7),
    "whispers": (4, 7),
    "region-sum": (4, 7),
    "entropic": (4, 7),
    "modular": (4, 7),
    "nabner": (3, 4),
    "zipper": (4, 7),
    "dutch-whispers": (4, 7),
    "chinese-whispers": (4, 7),
    "parity-line": (4, 7),
    "same-parity": (3, 5),
    "same-difference": (4, 6),
    "different-difference": (5, 7),
    "factor-line": (4, 6),
    "sequence-line": (3, 5),
    "ambiguous-thermometer": (4, 6),
    "unique-line": (5, 8),
    "sum-line": (4, 6),
    "total-line": (3, 5),
    "product-line": (3, 4),
    "lunchbox": (4, 6),
    "average-arrow": (3, 5),
    "product-arrow": (3, 4),
    "variety-arrow": (4, 6),
    "value-indexing": (4, 6),
    "split-peas": (4, 6),
}
"""The least and the most cells of a line on a 9x9 grid."""
NUMBERS: dict[str, Callable[[list[int]], int]] = {
    "total-line": sum,
    "product-line": prod,
    "lunchbox": lambda digits: sum(sorted(digits)[1:-1][: digits[0] % len(digits)]),
}
"""For the lines that need a number: a likely one, given as many digits as the line has cells."""
POLYGONS = ("triangular-product",)
CELLS = ("minimum", "maximum", "row-indexer", "column-indexer", "box-indexer", "friendly-cell")
PATCHES = ("extra-region", "clone")
TRIES = 1500  # shapes drawn, most of which fall on others
COVER = 0.55  # the share of the cells that lines and patches may take


class Figures(Planner):
    serves = (*PATHS, *POLYGONS, *CELLS, *PATCHES)
    removable = False  # they make the picture
    rank = 4

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        self.plan = plan = Plan(self, puzzle)
        laid: list[Clue] = []
        share = COVER * len(puzzle.grid.cells) / len(self.names)
        if any(self.rule(name).reads for name in self.spec.rules if name not in self.names):
            share *= 0.5
        room = {name: share / 2 if name in CELLS else share for name in self.names}
        counts = {name: count for name in self.names if (count := self.count_of(name))}
        for name in islice(cycle(self.names), TRIES * len(self.names)):
            so_far, count = sum(name in clue.rules for clue in laid), counts.get(name)
            if plan.full and all(any(name in c.rules for c in laid) for name in self.names):
                break
            if room[name] <= 0 and not (count and so_far < count.least):
                continue
            if not (clue := self._random_figure(name, laid)).cells:
                continue
            clues = self._images(clue)
            if count and so_far + len(clues) > count.most:
                continue
            if self._apart([*laid, *clues]) and self._binding(clues, puzzle) and plan.wish(clues):
                laid += clues
                room[name] -= sum(len({*each.cells, *each.origin}) for each in clues)
        return laid

    def propose(self, draft: Draft) -> Iterable[Clue]:
        """Add the polygons that the answer happens to bear, large ones first."""
        laid = [clue for clue in draft.puzzle.clues if self.owns(clue)]
        if self.spec.symmetry not in (None, "none"):
            return
        for name in (name for name in self.names if name in POLYGONS and not self.count_of(name)):
            outlines = shapes.placed_polygons(self.spec.grid)
            taken = {cell for clue in laid for cell in clue.cells}
            free = [cells for cells in outlines if taken.isdisjoint(cells)]
            self.random.shuffle(free)
            free.sort(key=len, reverse=True)
            for clue in self.true((self.clue(name, cells) for cells in free), draft):
                alike = sum(len(other.cells) == len(clue.cells) for other in laid)
                if alike < 3 and self._apart([*laid, clue]):
                    laid.append(clue)
                    yield clue

    def accepts(self, draft: Draft) -> bool:
        """Polygons that have other clues beside them leave few givens, unless it is to be easy."""
        puzzle = draft.puzzle
        figures = sum(map(self.owns, puzzle.clues))
        helped = any(clue.rules and not self.owns(clue) for clue in puzzle.clues)
        sparse = helped and set(self.names) & set(POLYGONS) and self.spec.difficulty not in (1, 2)
        if (
            sparse
            and not self.givens_asked
            and len(puzzle.of_kind(GIVENS.name)) > puzzle.grid.rows - 2
        ):
            return False
        return (figures > 1 or any(map(self.count_of, self.names))) and super().accepts(draft)

    def _random_figure(self, name: str, laid: list[Clue]) -> Clue:
        grid, random = self.spec.grid, self.random
        if name in POLYGONS:
            # One large shape, then smaller ones, and none of one length more than twice.
            lengths = [len(clue.cells) for clue in laid if name in clue.rules]
            cells = shapes.polygon(grid, grid.rows + (1 if lengths else 3), random)
            if lengths.count(len(cells)) > 1 or (not lengths and len(cells) < grid.rows):
                cells = ()
        elif name in PATHS:
            least, most = PATHS[name]
            most = max(3, min(most, grid.rows - 1), least if grid.rows > 4 else 0)
            length = random.randint(min(least, most), most)
            # Long ones go first, since short ones fit anywhere.
            cells = shapes.path(
                grid, most if not laid and random.random() < 0.9 else length, random
            )
            if name in NUMBERS and 0 < len(cells) <= grid.rows:
                digits = random.sample(range(1, grid.rows + 1), len(cells))
                return replace(self.clue(name, cells), value=NUMBERS[name](digits))
        elif name == "clone":
            cells = shapes.patch(grid, random.randint(2, grid.rows // 2 + 1), random)
            (top, left), (row, col) = cells[0], random.choice(grid.cells)
            twin = tuple((r + row - top, c + col - left) for r, c in cells)
            return self.clue(name, twin if all(c in grid for c in twin) else (), origin=cells)
        else:
            cells = shapes.patch(grid, grid.rows if name in PATCHES else 1, random)
        return self.clue(name, cells)

    def _images(self, clue: Clue) -> list[Clue]:
        """Lines and patches come in pairs, unless that would leave no room for other rules."""
        name, rows = clue.rules[0], self.spec.grid.rows
        paired = name not in POLYGONS and rows >= max(5, 2 * len(self.names) + 2)
        return self.with_images(clue, self.pattern_for(name, "half-turn" if paired else "none"))

    def _apart(self, clues: list[Clue]) -> bool:
        """No two share a cell or cross. Marks that would merge do not touch."""
        taken: set[Cell] = set()
        crossed: set[Cell] = set()
        for clue in clues:
            name, cells = clue.rules[0], clue.cells + clue.origin
            cells = shapes.filled(cells) if name in POLYGONS else cells
            corners = shapes.corners_crossed(clue.cells)
            rim = [] if name in (*PATHS, *POLYGONS) else self._rim(cells)
            if len(set(cells)) < len(cells) or taken & {*cells, *rim} or crossed & {*corners}:
                return False
            taken.update(cells)
            crossed.update(corners)
        return True

    def _rim(self, cells: Iterable[Cell]) -> list[Cell]:
        return [other for cell in cells for other in self.spec.grid.neighbours[cell]]

    def _binding(self, clues: list[Clue], puzzle: Puzzle) -> bool:
        """A region sum line within one box says nothing, nor does an extra region that is a box."""
        units = [set(unit.cells) for unit in puzzle.clues]
        return all(any(self.conditions(c, puzzle)) and set(c.cells) not in units for c in clues)
