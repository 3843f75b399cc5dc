"""The default setter for loops: a winding answer that uses the whole board."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from itertools import compress
from math import exp
from random import Random

from gridpress.generate.setters.default import TrueClues
from gridpress.generate.spec import Draft, Spec
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.loops import Loop
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import violations
from gridpress.rules.loops.single import FullLoop

DRAWINGS = 20  # loops drawn before giving up on one that fills the board
SWEEPS = 12  # tries for each square at each heat
REACH = 2  # how far from the trouble a loop is redrawn

UP, LEFT, RIGHT, DOWN = 1, 2, 4, 8
STRAIGHT = (UP | DOWN, LEFT | RIGHT)
CROSSING = UP | LEFT | RIGHT | DOWN
UNBENDING = (0, CROSSING, *STRAIGHT)  # the sides of a square that the loop cannot be pushed across


class RandomLoop:
    """Every move swaps the used and unused sides of a unit square, and leaves one simple loop.

    Points are numbered in reading order, and a square goes by its top left point.
    """

    def __init__(self, points: Grid, random: Random, solution: Solution = ()) -> None:
        self.points, self.random = points, random
        self.steps = {UP: -points.cols, LEFT: -1, RIGHT: 1, DOWN: points.cols}
        self.squares = [self.at(cell) for row in points.row_cells[:-1] for cell in row[:-1]]
        self.ways = [0] * len(points.cells)  # the directions in which the loop leaves each point
        for a, b in compress(points.edges, solution):
            self.ways[self.at(a)] |= RIGHT if a[0] == b[0] else DOWN
            self.ways[self.at(b)] |= LEFT if a[0] == b[0] else UP

    def at(self, point: Cell) -> int:
        return point[0] * self.points.cols + point[1]

    def solution(self) -> Solution:
        cols = self.points.cols
        across = [ways & RIGHT for point, ways in enumerate(self.ways, 1) if point % cols]
        down = [ways & DOWN for ways in self.ways[:-cols]]
        return tuple([1 if taken else 0 for taken in across + down])

    def corners(self, square: int) -> tuple[int, int, int, int]:
        return square, square + 1, square + self.points.cols, square + self.points.cols + 1

    def sides(self, square: int) -> int:
        """Which sides of the square the loop takes."""
        first, last = self.ways[square], self.ways[square + self.points.cols + 1]
        return first & (RIGHT | DOWN) | last & (UP | LEFT)

    def flip(self, *squares: int) -> None:
        ways, cols = self.ways, self.points.cols
        for square in squares:
            ways[square] ^= RIGHT | DOWN
            ways[square + 1] ^= LEFT | DOWN
            ways[square + cols] ^= UP | RIGHT
            ways[square + cols + 1] ^= UP | LEFT

    def comb(self) -> None:
        """Start with a loop through every point. There must be an even number of them."""
        along = 1 if self.points.cols % 2 == 0 else 0
        for square in self.squares:
            place = divmod(square, self.points.cols)
            if place[along] % 2 == 0 or place[1 - along] == 0:
                self.flip(square)

    def bend(self, squares: Sequence[int]) -> tuple[int, ...]:
        """A square to push the loop across, or none if the loop would break or touch itself."""
        square = squares[int(len(squares) * self.random.random())]
        if self.sides(square) in UNBENDING:
            return ()
        ways, below = self.ways, square + self.points.cols
        touches = (
            ways[square] == UP | LEFT
            or ways[square + 1] == UP | RIGHT
            or ways[below] == DOWN | LEFT
            or ways[below + 1] == DOWN | RIGHT
        )
        return () if touches else (square,)

    def splice(self, squares: Sequence[int]) -> tuple[int, ...]:
        """Two squares: one cuts the loop in two, the other joins it again. No point is lost."""
        cut = self.random.choice(squares)
        if self.sides(cut) not in STRAIGHT:
            return ()
        self.flip(cut)
        piece = self._piece(cut)
        joins = [
            square
            for square in squares
            if (square in piece) != (square + self.points.cols + 1 in piece)
            and square != cut
            and self.sides(square) in STRAIGHT
        ]
        self.flip(cut)
        return (cut, self.random.choice(joins)) if joins else ()

    def _piece(self, point: int) -> set[int]:
        piece, back = set(), 0
        while point not in piece:
            piece.add(point)
            onward = self.ways[point] & ~back
            way = onward & -onward
            point, back = point + self.steps[way], DOWN // way
        return piece

    def stir(
        self,
        move: Callable[[], tuple[int, ...]],
        worth: Callable[[tuple[int, ...]], float],
        tries: int,
        heat: float,
    ) -> None:
        """Keep moves that raise the worth around their squares, and by chance some that do not."""
        for _ in range(tries):
            if squares := move():
                before = worth(squares)
                self.flip(*squares)
                loss = before - worth(squares)
                if loss > 0 and self.random.random() > exp(-loss / heat):
                    self.flip(*squares)


class WindingLoop(TrueClues):
    heats: tuple[float, ...] = (0.5, 0.7, 1.3, 1.3, 1.3)  # the last three also serve for mending
    sight = 0  # how far from a point the loop can change its worth

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        self.opens_plainly = self.kinds == (NUMBERS,)  # numbers beside a loop have many openings

    def worth(self, drawn: RandomLoop, point: int) -> float:
        """How much a setter likes what the loop does here."""
        ways = drawn.ways[point]
        return 0 if not ways else 0.7 if ways in STRAIGHT else 1

    @cached_property
    def points(self) -> Grid:
        assert isinstance(self.genre.answer, Loop)
        return self.genre.answer.points(self.spec.grid)

    def check(self) -> None:
        grid = self.spec.grid
        if min(self.points.rows, self.points.cols) < 2:
            raise InputError(f"a grid of {grid} cells has no room for a loop")
        if FullLoop.name in self.spec.rules and len(self.points.cells) % 2:
            raise InputError(f"no loop fills a {grid} grid; make one side longer by a cell")

    def answer(self, puzzle: Puzzle) -> Solution | None:
        """A further rule about the loop itself is left to the solver."""
        solution = self.winding()
        return super().answer(puzzle) if solution and violations(puzzle, solution) else solution

    def winding(self) -> Solution | None:
        full = FullLoop.name in self.spec.rules
        if min(self.points.rows, self.points.cols) < 2 or (full and len(self.points.cells) % 2):
            return None
        for _ in range(DRAWINGS):
            drawn = RandomLoop(self.points, self.random)
            if full:
                drawn.comb()
            else:
                drawn.flip(drawn.squares[len(drawn.squares) // 2])
            for heat in self.heats:
                self._stir(drawn, drawn.squares, heat)
            if self._fills_board(drawn):
                return drawn.solution()
        return None

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        drawn = RandomLoop(self.points, self.random, draft.solution)
        for tried in range(DRAWINGS):
            (row, col), reach = self.random.choice(near), REACH + tried // 4
            places = ((square, *divmod(square, self.points.cols)) for square in drawn.squares)
            close = [s for s, r, c in places if max(abs(r + 0.5 - row), abs(c + 0.5 - col)) < reach]
            for heat in self.heats[-3:]:
                self._stir(drawn, close, heat)
            if (solution := drawn.solution()) != draft.solution and self._fills_board(drawn):
                varied = self.clued(draft.puzzle, solution)
                return super().vary(draft, near) if violations(varied.puzzle, solution) else varied
        return None

    def _stir(self, drawn: RandomLoop, squares: Sequence[int], heat: float) -> None:
        def worth(flipped: tuple[int, ...]) -> float:
            seen: Iterable[int] = self._seen[flipped[0]]
            if flipped[1:]:
                seen = dict.fromkeys(point for square in flipped for point in self._seen[square])
            return sum(map(worth_at, seen))

        self.clock.check()
        worth_at = partial(self.worth, drawn)
        move = drawn.splice if FullLoop.name in self.spec.rules else drawn.bend
        drawn.stir(partial(move, squares), worth, SWEEPS * len(squares), heat)

    @cached_property
    def _seen(self) -> list[list[int]]:
        """For each square, the points whose worth depends on it."""
        span = range(-self.sight, self.sight + 2)
        steps = [(r, c) for r in span for c in span if r in (0, 1) or c in (0, 1)]
        grid = self.points
        return [[r * grid.cols + c for r, c in grid.reach(cell, steps)] for cell in grid.cells]

    def _fills_board(self, drawn: RandomLoop) -> bool:
        """It reaches all four sides, and passes within a step of every point."""
        grid = self.points
        used = {point for point, ways in zip(grid.cells, drawn.ways, strict=True) if ways}
        rim = (grid.row_cells[0], grid.row_cells[-1], grid.col_cells[0], grid.col_cells[-1])
        return not any(map(used.isdisjoint, (*rim, *grid.touching.values())))
