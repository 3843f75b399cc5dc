"""One closed loop on a grid of points, bent at random towards the looks that a genre likes.

Every move swaps the used and unused sides of a unit square, and leaves one simple loop.
"""

from collections.abc import Callable, Sequence
from itertools import compress
from math import exp
from random import Random

from gridpress.model.grid import Cell, Grid
from gridpress.model.puzzle import Solution

UP, LEFT, RIGHT, DOWN = 1, 2, 4, 8
STRAIGHT = (UP | DOWN, LEFT | RIGHT)
CROSSING = UP | LEFT | RIGHT | DOWN


class Winding:
    """Points are numbered in reading order, and a square goes by its top left point."""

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
        return tuple(
            int(bool(self.ways[self.at(a)] & (RIGHT if a[0] == b[0] else DOWN)))
            for a, b in self.points.edges
        )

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
        square = self.random.choice(squares)
        if self.sides(square) in (0, CROSSING, *STRAIGHT):
            return ()
        self.flip(square)
        touches = any(self.ways[corner] == CROSSING for corner in self.corners(square))
        self.flip(square)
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

    def pearl(self, point: int) -> str | None:
        """The colour of the pearl that could stand here."""
        ways = self.ways
        if not (here := ways[point]):
            return None
        first = here & -here
        one, other = ways[point + self.steps[first]], ways[point + self.steps[here ^ first]]
        if here in STRAIGHT:
            return None if one == here == other else "white"
        return "black" if one in STRAIGHT and other in STRAIGHT else None
