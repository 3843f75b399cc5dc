"""When two puzzles are the same, perhaps rotated or mirrored. Titles and answers don't count."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import replace
from hashlib import sha256
from itertools import islice

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clue import Compound
from gridpress.model.overlap import OverlappingGrids
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Line, Mark, Shape, Text
from gridpress.model.turn import Turn, turns
from gridpress.puzzles.normalising import normalise
from gridpress.puzzles.own_rules import counts_on_reading_order, formulas_of
from gridpress.puzzles.registry import genre_of, variants_of
from gridpress.puzzles.relabelling import relabellings


def turned(puzzle: Puzzle, turn: Turn) -> Puzzle:
    """The grid and clues alone, moved and spelt anew: a room's number changes its cell."""
    kinds = genre_of(puzzle).kinds.values() if puzzle.genre else ()
    clues = (
        c for kind in kinds if (own := puzzle.of_kind(kind.name)) for c in kind.turned(own, turn)
    )
    moved = Puzzle(puzzle.genre, turn.result, tuple(clues), puzzle.rules, letters=puzzle.letters)
    moved = replace(moved, defined=puzzle.defined)
    if overlap := puzzle.overlap:
        corners = (min(turn.cells(cells)) for cells in overlap.grids)
        moved = replace(moved, overlap=OverlappingGrids.of(overlap.side, corners))
    return normalise(moved)


def likeness(puzzle: Puzzle) -> str:
    """A key that a puzzle shares with its rotations and mirror images, in every process."""
    return _key(_spelt(puzzle, turn) for turn in _ways(puzzle))


def likeness_and_family(puzzle: Puzzle) -> tuple[str, str]:
    """The second key is also shared with the puzzles that differ only by relabelled clues."""
    own, kin = [], []
    for turn in _ways(puzzle):
        own.append(_spelt(puzzle, turn, board := turned(puzzle, turn)))
        kin += (
            [own[-1] if b is board else _spelt(puzzle, turn, b) for b in relabellings(board)]
            if puzzle.all_read
            else own[-1:]
        )
    return _key(own), _key(kin)


def family(puzzle: Puzzle) -> str:
    return likeness_and_family(puzzle)[1]


def _ways(puzzle: Puzzle) -> Iterable[Turn]:
    return islice(turns(puzzle.grid), 1 if counts_on_reading_order(puzzle) else None)


def _key(spellings: Iterable[str]) -> str:
    return sha256(min(spellings).encode()).hexdigest()


def same_way_up(first: Puzzle, second: Puzzle) -> bool:
    return _spelt(first, next(turns(first.grid))) == _spelt(second, next(turns(second.grid)))


def census(puzzle: Puzzle) -> Hashable:
    """Much quicker than `likeness`. Puzzles that differ in this differ in that."""
    counts = Counter(  # a compound value may change as it turns
        [(None if isinstance(c.value, Compound) else c.value, len(c.cells)) for c in puzzle.clues]
    )
    sides = frozenset((puzzle.grid.rows, puzzle.grid.cols))
    return puzzle.genre, sides, frozenset(counts.items()), len(puzzle.unclaimed), _insets(puzzle)


def family_census(puzzle: Puzzle) -> Hashable:
    """What `census` is to `likeness`, this is to `family`."""
    tally = Counter(
        None if isinstance(c.value, Compound) else c.value for c in puzzle.clues if not c.rules
    )
    counts = len(puzzle.grid.cells), len(puzzle.clues), tuple(sorted(tally.values()))
    return puzzle.genre, counts, _insets(puzzle)


def _insets(puzzle: Puzzle) -> Hashable:
    """How far each given is from the nearest sides. No turn or relabelling changes that."""
    bottom, right = puzzle.grid.rows - 1, puzzle.grid.cols - 1
    cells = (clue.cells[0] for clue in puzzle.of_kind(GIVENS.name))
    pairs = ((min(row, bottom - row), min(col, right - col)) for row, col in cells)
    return tuple(sorted((a, b) if a < b else (b, a) for a, b in pairs))


def _spelt(puzzle: Puzzle, turn: Turn, board: Puzzle | None = None) -> str:
    board = board or turned(puzzle, turn)
    clues = [(c.kind, c.rules, c.origin, c.cells, c.value) for c in board.clues]
    # A rule that is drawn, such as a diagonal, is known by where it lies and not by its name.
    rules = [
        repr(sorted(_mark(mark, turn) for mark in rule.draw(puzzle)) or rule.name)
        for rule in (variants_of(puzzle) if puzzle.genre else ())
        if rule.name in puzzle.rules
    ]
    marks = sorted(_mark(mark, turn) for mark in puzzle.unclaimed)
    holes = sorted(turn.cells(tuple(puzzle.ruling.holes))) if puzzle.ruling else []
    facts = sorted(puzzle.unknown) + ([str(board.overlap)] if board.overlap else [])
    facts += formulas_of(board)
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
