"""The single changes that a setter might make to a puzzle, whatever its genre."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from random import Random

from gridpress.drafting.edits import Edit, is_region, left_out, place_of, proper_clues
from gridpress.drafting.offers import candidates
from gridpress.generate.setters import setters_for
from gridpress.generate.spec import Draft, Spec
from gridpress.kinds.clues.variants.borders import OnSide
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.clue import Clue, Compound, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import AROUND, Cell, Step
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of

REDRAWS = 40  # asked of the genre's setter
NEW_VALUES = 10  # tried for a new clue


def other_values(clue: Clue, puzzle: Puzzle, reach: int = 9) -> Iterator[Edit]:
    """Each number in it made larger or smaller, the nearest first; then what its fellows hold."""
    kind = genre_of(puzzle).kinds[clue.kind]
    token, values = kind.token(clue.value), list[Value]()
    for shift in (sign * size for size in range(1, reach + 1) for sign in (1, -1)):
        for digits in re.finditer("[0-9]+", token):
            if (number := int(digits[0]) + shift) >= 0:
                with suppress(InputError):
                    changed = f"{token[: digits.start()]}{number}{token[digits.end() :]}"
                    values.append(kind.parse(changed))
    fellows = [c.value for c in puzzle.of_kind(kind.name) if c.rules == clue.rules]
    if clue.number is None or any(isinstance(value, Compound) for value in fellows):
        values += fellows
        values += _recombined(token, [kind.token(value) for value in fellows], kind)
        values += (c.value for c in candidates(kind, puzzle) if place_of(c) == place_of(clue))
    for value in dict.fromkeys(values):
        if value not in (clue.value, None):
            yield Edit((clue,), (replace(clue, value=value),))


def _recombined(token: str, others: Sequence[str], kind: ClueKind) -> Iterator[Value]:
    """Its number, with what the others have before and after theirs: a colour, an arrow."""
    own, *parts = (re.split("([0-9]+)", each) for each in (token, *others))
    before, after = (dict.fromkeys(p[end] for p in parts if len(p) == 3) for end in (0, 2))
    for first, last in product(before, after) if len(own) == 3 else ():
        with suppress(InputError):
            yield kind.parse(first + own[1] + last)


def moves(clue: Clue, puzzle: Puzzle) -> Iterator[Edit]:
    """To a cell nearby, or in exchange for the clue there. A longer mark may also turn round, and
    a line may lose an end.
    """
    if clue.origin or not clue.cells:
        return
    at = {c.cells: c for c in puzzle.of_kind(clue.kind)}
    if clue.rules and clue.value is None and clue.cells[2:]:
        for cells in clue.cells[:-1], clue.cells[1:]:
            yield Edit((clue,), (replace(clue, cells=cells),))
    if len(clue.cells) > 1:
        yield Edit((clue,), (replace(clue, cells=clue.cells[::-1]),))
    for step in AROUND:
        moved = _shifted(clue, step)
        if other := at.get(moved.cells):
            yield Edit((clue, other), (moved, replace(other, cells=clue.cells)))
        else:
            yield Edit((clue,), (moved,))


def _shifted(clue: Clue, step: Step) -> Clue:
    return replace(clue, cells=tuple((row + step[0], col + step[1]) for row, col in clue.cells))


def new_clues(cell: Cell, puzzle: Puzzle, possible: Sequence[Clue]) -> Iterator[Edit]:
    """The kinds' candidates; or for a kind with none, copies of the clues that it has."""
    taken = set(map(place_of, puzzle.clues))
    here = [clue for clue in possible if place_of(clue)[1][:1] == (cell,)][:NEW_VALUES]
    listed, kinds = {clue.kind for clue in possible}, genre_of(puzzle).kinds
    copies = []
    for clue in proper_clues(puzzle):
        copied = clue.kind not in listed or kinds[clue.kind].closes
        if copied and clue.cells and not clue.origin and len(clue.cells) <= 4:
            row, col = clue.cells[0]
            copies.append(_shifted(clue, (cell[0] - row, cell[1] - col)))
    fresh = dict.fromkeys([*copies, *here])
    return (Edit((), (clue,)) for clue in fresh if place_of(clue) not in taken)


def side_marks(puzzle: Puzzle) -> list[Clue]:
    """One of each sort that it has between two cells, without its place."""
    kinds = genre_of(puzzle).kinds
    marks = (clue for clue in puzzle.clues if isinstance(kinds[clue.kind], OnSide))
    return [*dict.fromkeys(replace(mark, cells=()) for mark in marks)]


def excuses(cells: Sequence[Cell], puzzle: Puzzle) -> Iterator[Edit]:
    """Such a mark between two of the cells, as where a negative rule misses a dot."""
    for mark in side_marks(puzzle):
        for edge in puzzle.grid.edges:
            if edge[0] in cells and edge[1] in cells:
                yield Edit((), (replace(mark, cells=edge),))


def new_borders(cell: Cell, puzzle: Puzzle) -> Iterator[Edit]:
    """The cell goes to a region beside it. The usual regions, such as boxes, stay."""
    usual = {clue for kind in genre_of(puzzle).clues for clue in kind.usual_in(puzzle)}
    regions = [c for c in puzzle.clues if is_region(c, puzzle) and c not in usual]
    beside = puzzle.grid.neighbours[cell]
    for home in (region for region in regions if cell in region.cells):
        rest = tuple(each for each in home.cells if each != cell)
        for other in regions:
            if other is not home and any(each in other.cells for each in beside):
                larger = replace(other, cells=(*other.cells, cell))
                yield Edit((home, other), (larger, *[replace(home, cells=rest)] * bool(rest)))


def changes_near(cells: Iterable[Cell], puzzle: Puzzle) -> Iterator[Edit]:
    """Changes at these cells, then at those beside them, and so on over the whole grid."""
    grid, order = puzzle.grid, list(dict.fromkeys(c for c in cells if c in puzzle.grid))
    order = order or [grid.cells[0]]
    seen = set(order)
    for cell in order:
        order += (fresh := [each for each in grid.touching[cell] if each not in seen])
        seen.update(fresh)
    possible = [clue for kind in genre_of(puzzle).clues for clue in candidates(kind, puzzle)]
    waiting = proper_clues(puzzle)
    for cell in order:
        yield from new_borders(cell, puzzle)
        for clue in [clue for clue in waiting if cell in clue.cells]:
            waiting.remove(clue)
            yield from chain(moves(clue, puzzle), other_values(clue, puzzle, reach=2))
            yield from (left_out(clue, puzzle), Edit((clue,)))
        yield from new_clues(cell, puzzle, possible)


def redrawn(
    puzzle: Puzzle, solutions: Sequence[Solution], near: Sequence[Cell], clock: Clock
) -> Iterator[Edit]:
    """What the genre's generator would try, where clues are only true together."""
    assert puzzle.genre
    random = Random(0)
    spec = Spec(puzzle.genre, puzzle.grid, puzzle.rules, symmetry="none")
    for _ in range(REDRAWS):
        try:
            setters = setters_for(spec, random, clock)
            draft = Draft(puzzle, random.choice(solutions))
            varied = next(filter(None, (each.vary(draft, near) for each in setters)), None)
        except OutOfTime:
            raise
        except Exception:  # a setter knows only its own drafts, and need not cope with a `?`
            return
        if varied:
            yield Edit.between(puzzle, varied.puzzle)
