"""When two puzzles are the same, perhaps rotated or mirrored. Titles and answers don't count."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import product

from gridpress.genres.catalogue import variants_of
from gridpress.genres.settling import settle
from gridpress.model.clue import Clue
from gridpress.model.grid import Cells, Grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Line, Mark, Point, Shape, Text

_TRANSPOSED = {"row-indexer": "column-indexer", "column-indexer": "row-indexer"}


@dataclass(frozen=True, slots=True)
class Turn:
    """One of the eight ways to lay a grid down: mirrored first, then transposed."""

    grid: Grid
    across: bool
    down: bool
    transposed: bool

    def cells(self, cells: Cells) -> Cells:
        rows, cols = self.grid.rows - 1, self.grid.cols - 1
        moved = [(rows - r if self.down else r, cols - c if self.across else c) for r, c in cells]
        return tuple([(c, r) for r, c in moved] if self.transposed else moved)

    def point(self, point: Point) -> Point:
        x = round(self.grid.cols - point[0] if self.across else point[0], 2) + 0.0
        y = round(self.grid.rows - point[1] if self.down else point[1], 2) + 0.0
        return (y, x) if self.transposed else (x, y)

    def name(self, name: str) -> str:
        return _TRANSPOSED.get(name, name) if self.transposed else name

    def clue(self, clue: Clue) -> Clue:
        cells, origin = self.cells(clue.cells), self.cells(clue.origin)
        rules = tuple(map(self.name, clue.rules))
        return Clue(self.name(clue.kind), cells, clue.value, rules, origin)

    def board(self, puzzle: Puzzle) -> Puzzle:
        """The grid and clues alone, moved and spelt anew: a room's number changes its cell."""
        grid = Grid.of(self.grid.cols, self.grid.rows) if self.transposed else self.grid
        return settle(Puzzle(puzzle.genre, grid, tuple(map(self.clue, puzzle.clues)), puzzle.rules))


def turns(grid: Grid) -> Iterator[Turn]:
    """The first leaves the grid as it is."""
    return (Turn(grid, *flags) for flags in product((False, True), repeat=3))


def likeness(puzzle: Puzzle) -> str:
    """A key that a puzzle shares with its rotations and mirror images, in every process."""
    return sha256(min(_spelt(puzzle, turn) for turn in turns(puzzle.grid)).encode()).hexdigest()


def same_way_up(first: Puzzle, second: Puzzle) -> bool:
    return _spelt(first, next(turns(first.grid))) == _spelt(second, next(turns(second.grid)))


def census(puzzle: Puzzle) -> Hashable:
    """Much quicker than `likeness`. Puzzles that differ in this differ in that."""
    counts = Counter([(clue.value, len(clue.cells)) for clue in puzzle.clues])
    sides = frozenset((puzzle.grid.rows, puzzle.grid.cols))
    return puzzle.genre, sides, frozenset(counts.items()), len(puzzle.unclaimed)


def _spelt(puzzle: Puzzle, turn: Turn) -> str:
    board = turn.board(puzzle)
    clues = [(c.kind, c.rules, c.origin, c.cells, c.value) for c in board.clues]
    # A rule that is drawn, such as a diagonal, is known by where it lies and not by its name.
    rules = [
        repr(sorted(_mark(mark, turn) for mark in rule.draw(puzzle)) or rule.name)
        for rule in (variants_of(puzzle) if puzzle.genre else ())
        if rule.name in puzzle.rules
    ]
    marks = sorted(_mark(mark, turn) for mark in puzzle.unclaimed)
    holes = sorted(turn.cells(tuple(puzzle.ruling.holes))) if puzzle.ruling else []
    facts = sorted(puzzle.unknown)
    return repr((puzzle.genre, str(board.grid), clues, sorted(rules), marks, holes, facts))


def _mark(mark: Mark, turn: Turn) -> str:
    look: object = getattr(mark, "colour", None)
    if isinstance(mark, Line):
        points = [turn.point(point) for point in mark.points]
        look = points if mark.head else min(points, points[::-1])
    elif isinstance(mark, Shape):
        look = replace(mark, cells=(), at=turn.point(mark.at), clue=None)
    elif isinstance(mark, Text):
        look = mark.text, None if mark.cells else turn.point(mark.at)
    return repr((mark.role.value, sorted(turn.cells(mark.cells)), look))
