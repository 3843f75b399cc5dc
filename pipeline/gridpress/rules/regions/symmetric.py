"""Regions that a half turn about their dot leaves as they were."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, cast

from gridpress.kinds.clues.centres import CENTRES, opposite
from gridpress.kinds.layers.division import Division
from gridpress.model.board import Board
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit
from gridpress.model.grid import Cell, Edge
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule
from gridpress.rules.regions.flooding import flood, floods

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note


@dataclass(slots=True, eq=False)
class RoundDot(Condition):
    """The dot's region is symmetric about it, with no other dot and no border inside.

    The spots are the sides of all the cells that it could have.
    """

    dot: Clue
    board: Board
    images: Mapping[Cell, Cell]  # those cells, each with the one opposite

    def holds(self, values: Sequence[int]) -> bool:
        return self.could_hold(values)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        drawn, grid = dict(zip(self.spots, values, strict=True)), self.board.grid
        least = {*flood(grid, self.dot.cells[0], lambda side: drawn.get(side) != 0).cells}
        most = {*flood(grid, self.dot.cells[0], lambda side: drawn.get(side, 1)).cells}
        needed = {*self.dot.cells, *least, *(opposite(cell, self.dot) for cell in least)}
        cut = any(border and needed.issuperset(side) for side, border in drawn.items())
        return needed <= most and needed <= self.images.keys() and not cut

    def inside(self, encoder: Encoder) -> Mapping[Cell, Lit]:
        """A cell and its image share one statement."""

        def define() -> Mapping[Cell, Lit]:
            flags = {cell: encoder.flag() for cell, image in self.images.items() if cell <= image}
            return {cell: flags[min(cell, image)] for cell, image in self.images.items()}

        return encoder.shared(self.dot, define)

    def encode(self, encoder: Encoder) -> None:
        inside = self.inside(encoder)
        for cell in self.dot.cells:
            encoder.clause([inside.get(cell, FALSE)])
        for cell, lit in inside.items():
            beside = [TRUE] * (cell in self.dot.cells)
            for side in _sides(self.board, cell):
                beside.append(other := inside.get(side[side[0] == cell], FALSE))
                encoder.clause((-lit, encoder.on[side], other))
                encoder.clause((-lit, -encoder.on[side], -other))
            encoder.clause((-lit, *beside))
        encoder.lazily(partial(self._cuts, inside))

    def _cuts(self, inside: Mapping[Cell, Lit], true: Sequence[bool]) -> Iterator[list[Lit]]:
        """Symmetry does not imply connection: a piece away from the dot needs a way to it."""
        grid = self.board.grid
        for piece in grid.areas(cell for cell, lit in inside.items() if true[lit]):
            if self.dot.cells[0] not in piece:
                around = {other for cell in piece for other in grid.neighbours[cell]} - {*piece}
                ways = [inside[cell] for cell in sorted(around) if cell in inside]
                yield from ([-inside[cell], *ways] for cell in piece)


@dataclass(slots=True, eq=False)
class EachHasDot(Condition):
    """No region lacks a dot. The spots are all the sides."""

    board: Board
    galaxies: Sequence[RoundDot]

    def holds(self, values: Sequence[int]) -> bool:
        return self.could_hold(values)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        drawn = dict(zip(self.spots, values, strict=True))
        excused = self.board.closed.union(*(each.dot.cells for each in self.galaxies))
        regions = floods(self.board.grid, lambda side: drawn.get(side, 1))
        return not any(excused.isdisjoint(region.cells) for region in regions)

    def encode(self, encoder: Encoder) -> None:
        owners: dict[Cell, list[Lit]] = {cell: [] for cell in self.board.cells}
        for galaxy in self.galaxies:
            for cell, lit in galaxy.inside(encoder).items():
                owners[cell].append(lit)
        for lits in owners.values():
            encoder.count(lits, 1, 1)


def _sides(board: Board, cell: Cell) -> list[Edge]:
    return [side for side in board.grid.edges_at[cell] if board.closed.isdisjoint(side)]


def _images(dot: Clue, board: Board, dots_at: Mapping[Cell, list[Clue]]) -> dict[Cell, Cell]:
    """The cells that join on to the dot, and whose images do, past holes and other dots."""
    images: dict[Cell, Cell] = {}
    queue = [dot.cells[0]]
    own: tuple[list[Clue], ...] = [], [dot]
    for cell in queue:
        image = opposite(cell, dot)
        if cell not in images and dots_at.get(cell) in own and dots_at.get(image) in own:
            images[cell] = image
            queue += board.grid.neighbours[cell]
    return images if all(cell in images for cell in dot.cells) else {}


class SymmetricAboutDots(Rule):
    name = "symmetric-about-dots"
    sentence = (
        "Each galaxy holds exactly one dot, and looks the same after a half turn about that dot."
    )
    more = "When you have finished, shade the galaxies of the black dots."
    needs = (CENTRES, Division)
    suppose_from = 3.0

    def messages(self, puzzle: Puzzle) -> list[Message]:
        black = any(dot.value == "black" for dot in puzzle.of_kind(CENTRES.name))
        return [self.say(), *self.say_more(black)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        board, dots, galaxies = puzzle.board, puzzle.of_kind(CENTRES.name), []
        dots_at: dict[Cell, list[Clue]] = {cell: [] for cell in board.cells}
        for dot in dots:
            for cell in board.among(dot.cells):
                dots_at[cell].append(dot)
        for dot in dots:
            images = _images(dot, board, dots_at)
            sides = sorted({side for cell in images for side in _sides(board, cell)})
            galaxies.append(RoundDot(sides, dot, board, images, clue=dot))
            yield galaxies[-1]
        sides = [side for side in board.grid.edges if board.closed.isdisjoint(side)]
        yield EachHasDot(sides, board, galaxies)

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.regions.claiming import claims

        *_, whole = self.conditions(puzzle)
        return claims(cast(EachHasDot, whole), notes)
