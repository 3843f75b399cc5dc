"""Setters for loops: a winding answer that uses the whole board, then numbers or pearls."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, partial

from gridpress.generate.order import Draft
from gridpress.generate.setter import Setter
from gridpress.generate.setters.loops_winding import STRAIGHT, Winding
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.pearls import PEARLS
from gridpress.kinds.layers.loops import ON_SIDES, THROUGH_CELLS, Loop
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.rules.loops.pearls import BLACK_PEARLS, WHITE_PEARLS
from gridpress.rules.loops.single import CountsSides, FullLoop

DRAWINGS = 20  # loops drawn before giving up on one that fills the board
SWEEPS = 12  # tries for each square at each heat
REACH = 2  # how far from the trouble a loop is redrawn


class LoopSetter(Setter, ABC):
    loop: Loop
    heats: tuple[float, ...]  # the last one also serves for mending
    sight: int  # how far from a point the loop can change its worth

    @abstractmethod
    def worth(self, winding: Winding, point: int) -> float:
        """How much a setter likes what the loop does here."""

    @abstractmethod
    def clues(self, winding: Winding) -> Iterable[Clue]: ...

    @cached_property
    def points(self) -> Grid:
        return self.loop.points(self.order.grid)

    def check(self) -> None:
        grid = self.order.grid
        if min(self.points.rows, self.points.cols) < 2:
            raise InputError(f"a grid of {grid} cells has no room for a loop")
        if FullLoop.name in self.order.rules and len(self.points.cells) % 2:
            raise InputError(f"no loop fills a {grid} grid; make one side longer by a cell")

    def answer(self, puzzle: Puzzle) -> Solution | None:
        full = FullLoop.name in self.order.rules
        if min(self.points.rows, self.points.cols) < 2 or (full and len(self.points.cells) % 2):
            return None
        for _ in range(DRAWINGS):
            winding = Winding(self.points, self.random)
            if full:
                winding.comb()
            else:
                winding.flip(winding.squares[len(winding.squares) // 2])
            for heat in self.heats:
                self._stir(winding, winding.squares, heat)
            if self._fills_board(winding):
                return winding.solution()
        return None

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return self.clues(Winding(self.points, self.random, draft.solution))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        winding = Winding(self.points, self.random, draft.solution)
        for tried in range(DRAWINGS):
            (row, col), reach = self.random.choice(near), REACH + tried // 4
            places = ((square, *divmod(square, self.points.cols)) for square in winding.squares)
            close = [s for s, r, c in places if max(abs(r + 0.5 - row), abs(c + 0.5 - col)) < reach]
            for heat in self.heats[-3:]:
                self._stir(winding, close, heat)
            if (solution := winding.solution()) != draft.solution and self._fills_board(winding):
                return Draft(draft.puzzle, solution).with_clues(self.clues(winding))
        return None

    def _stir(self, winding: Winding, squares: Sequence[int], heat: float) -> None:
        def worth(flipped: tuple[int, ...]) -> float:
            seen = dict.fromkeys(point for square in flipped for point in self._seen[square])
            return sum([self.worth(winding, point) for point in seen])

        self.clock.check()
        move = winding.splice if FullLoop.name in self.order.rules else winding.bend
        winding.stir(partial(move, squares), worth, SWEEPS * len(squares), heat)

    @cached_property
    def _seen(self) -> list[list[int]]:
        """For each square, the points whose worth depends on it."""
        span = range(-self.sight, self.sight + 2)
        steps = [(r, c) for r in span for c in span if r in (0, 1) or c in (0, 1)]
        grid = self.points
        return [[r * grid.cols + c for r, c in grid.reach(cell, steps)] for cell in grid.cells]

    def _fills_board(self, winding: Winding) -> bool:
        """It reaches all four sides, and passes within a step of every point."""
        grid = self.points
        used = {point for point, ways in zip(grid.cells, winding.ways, strict=True) if ways}
        rim = (grid.row_cells[0], grid.row_cells[-1], grid.col_cells[0], grid.col_cells[-1])
        return not any(map(used.isdisjoint, (*rim, *grid.touching.values())))


class SideCounts(LoopSetter):
    loop = ON_SIDES
    habit = "half-turn"
    heats = (0.5, 0.7, 1.3, 1.3, 1.3)
    sight = 0

    def worth(self, winding: Winding, point: int) -> float:
        ways = winding.ways[point]
        return 0 if not ways else 0.7 if ways in STRAIGHT else 1

    def clues(self, winding: Winding) -> Iterable[Clue]:
        for cell in self.order.grid.cells:
            yield Clue(NUMBERS.name, (cell,), winding.sides(winding.at(cell)).bit_count())

    def owns(self, clue: Clue) -> bool:
        return clue.kind == NUMBERS.name

    def accepts(self, draft: Draft) -> bool:
        """A board crammed with numbers looks machine-made."""
        cells = len(self.order.grid.cells)
        return self.order.every_clue or len(draft.puzzle.clues) <= max(12, 0.75 * cells)


class PearlsOnLoop(LoopSetter):
    loop = THROUGH_CELLS
    heats = (1.2, 1.2, 0.9, 0.9, 0.6, 0.4)
    sight = 1

    def worth(self, winding: Winding, point: int) -> float:
        """The more places for pearls, the fewer places where the loop could go another way."""
        if not winding.ways[point]:
            return 0
        if not (colour := winding.pearl(point)):
            return 0.7
        images, bonus = self._images[point], 1.9 if colour == "black" else 0.7
        if not images:
            return 0.7 + bonus
        # Under a symmetry a pearl is of little use without its partners.
        matched = sum(winding.pearl(image) is not None for image in images) / len(images)
        return 0.7 + bonus / 3 + (1 + bonus) * matched

    @cached_property
    def _images(self) -> list[list[int]]:
        grid = self.points
        return [
            [r * grid.cols + c for r, c in orbit(cell, grid, self.symmetry) if (r, c) != cell]
            for cell in grid.cells
        ]

    def clues(self, winding: Winding) -> Iterable[Clue]:
        for point, cell in enumerate(self.points.cells):
            if (colour := winding.pearl(point)) and all(map(winding.pearl, self._images[point])):
                yield Clue(PEARLS.name, (cell,), colour)

    def owns(self, clue: Clue) -> bool:
        return clue.kind == PEARLS.name

    def accepts(self, draft: Draft) -> bool:
        """Neither colour is a mere token, on a board with room for both."""
        colours = Counter(clue.value for clue in draft.puzzle.clues)
        fewest = min(colours["white"], colours["black"])
        return min(self.points.rows, self.points.cols) < 5 or 7 * fewest >= max(colours.total(), 1)


SETTERS: dict[str, type[Setter]] = {
    CountsSides.name: SideCounts,
    WHITE_PEARLS.name: PearlsOnLoop,
    BLACK_PEARLS.name: PearlsOnLoop,
}
