"""More marks like those that a variant has: a dot, a cage or its sum, a clue in the margin.

Lines are left to the setter, since they are drawn for their looks as well.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod

from gridpress.drafting.edits import Answer, Edit
from gridpress.drafting.offers import Offer
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.signs import Signs
from gridpress.kinds.clues.variants.areas import CAGES
from gridpress.kinds.clues.variants.borders import QUADRUPLES, XV, OnSide
from gridpress.kinds.clues.variants.cells import Parity
from gridpress.kinds.clues.variants.diagonals import LITTLE_KILLERS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of, variants_of

MOST_ANSWERS = 6  # whose marks are offered


def mark_offers(puzzle: Puzzle, answers: Sequence[Answer], clock: Clock) -> Iterator[Offer]:
    """At each free place, the mark that is true of each of a few answers."""
    plain, rules = tuple(c for c in puzzle.clues if not c.rules), variants_of(puzzle)
    few = answers[:: -(-len(answers) // MOST_ANSWERS)]

    @cache
    def offer_of(clue: Clue, blank: Clue | None) -> Offer | None:
        readers = [rule for rule in rules if rule.name in clue.rules]
        try:
            for rule in readers:
                clue = rule.normalise(clue, puzzle)
            alone = replace(puzzle, clues=(*plain, clue))
            own = [each for rule in readers for each in rule.conditions(alone)]
        except InputError:
            return None
        edit = Edit((blank,) if blank else (), (clue,))
        return Offer(clue, edit, own, _room(clue, puzzle)) if own else None

    sorts: dict[object, list[Clue]] = {}
    for clue in puzzle.clues:
        if clue.rules:
            sorts.setdefault((clue.kind, clue.rules), []).append(clue)
    taken = frozenset[object]().union(*(_room(c, puzzle) for own in sorts.values() for c in own))
    for fellows in sorts.values():
        blanks = [c for c in fellows if c.kind == CAGES.name and c.value is None]
        free = [c for c in _places(fellows, puzzle) if taken.isdisjoint(_room(c, puzzle))]
        for place in clock.during([*blanks, *free]):
            found: dict[Offer, None] = {}
            for answer in few:
                if not any(offer.is_true_of(answer) for offer in found):
                    marks = (replace(place, value=v) for v in _values(place, fellows, answer))
                    offers = (offer_of(mark, place if place in blanks else None) for mark in marks)
                    if true := next((o for o in offers if o and o.is_true_of(answer)), None):
                        found[true] = None
            yield from found


def _room(clue: Clue, puzzle: Puzzle) -> frozenset[object]:
    """What it takes up, so that no other mark can stand there."""
    kind = genre_of(puzzle).kinds[clue.kind]
    if kind is CAGES:
        return frozenset((kind.name, cell) for cell in clue.cells)
    if kind in (OUTSIDE, LITTLE_KILLERS):
        return frozenset(clue.origin)
    if isinstance(kind, OnSide | Signs) or kind is QUADRUPLES:
        return frozenset([frozenset(clue.cells)])
    return frozenset(clue.cells)


def _places(fellows: Sequence[Clue], puzzle: Puzzle) -> Iterator[Clue]:
    """A clue like these at each place where one could stand, whatever its value."""
    like, grid = fellows[0], puzzle.grid
    kind, places = genre_of(puzzle).kinds[like.kind], list[Clue]()
    if kind is OUTSIDE:
        sides = ("top", "left") if all(-1 in clue.origin[0] for clue in fellows) else ()
        margins = [cell for side in sides for cell in grid.margin(side)] or grid.margins
        places = [replace(like, cells=grid.facing(cell), origin=(cell,)) for cell in margins]
    elif kind is LITTLE_KILLERS:
        rays = ((m, grid.ray(m, step)) for m in grid.margins for step in product((1, -1), (1, -1)))
        places = [replace(like, cells=cells, origin=(m,)) for m, cells in rays if cells[1:]]
    elif isinstance(kind, Signs):
        places = [replace(like, cells=cells[::way]) for cells in grid.edges for way in (1, -1)]
    elif kind is CAGES or isinstance(kind, OnSide):
        places = [replace(like, cells=cells) for cells in grid.edges]
    elif kind is QUADRUPLES:
        blocks = (tuple(product((row, row + 1), (col, col + 1))) for row, col in grid.cells)
        places = [replace(like, cells=cells) for cells in blocks if cells[-1] in grid]
    elif isinstance(kind, Parity):
        places = [replace(like, cells=(cell,)) for cell in grid.cells]
    return (clue for clue in places if puzzle.closed.isdisjoint(clue.cells))


def _values(place: Clue, fellows: Sequence[Clue], answer: Answer) -> Sequence[Value]:
    """Those that may be true there, the likeliest first."""
    digits = [answer[cell] for cell in place.cells]
    if place.kind == XV.name:
        return "X", "V"
    if place.kind == QUADRUPLES.name:
        single = all(isinstance(c.value, tuple) and not c.value[1:] for c in fellows)
        return [(max(digits),) if single else tuple(sorted(digits))]
    if place.kind == CAGES.name:
        return sum(digits), prod(digits)
    if place.kind == LITTLE_KILLERS.name:
        return [sum(digits)]
    if place.kind == OUTSIDE.name:
        return range(sum(digits) + 1)
    usual = dict.fromkeys(clue.value for clue in fellows)
    return [*usual, sum(digits)] if all(clue.number for clue in fellows) else [*usual]
