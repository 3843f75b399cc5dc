"""Every order in which different digits can fill a line, for a clue that looks along it.

The orders are too many to list, but all that matters of a beginning is which digits it has used
and how many were seen. Each such state is one bit of an integer, so all of them move at once.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, values_in

LONG = range(7, 13)  # cells: a shorter line has a table, and a longer one has too many states


@cache
def _moves(digits: int, seen: int | None) -> list[tuple[int, int]]:
    """For each digit, the states in which it would be hidden, and those in which it is seen."""
    size = 1 << digits
    counts = sum(1 << size * count for count in range((seen or 0) + 1))
    moves = []
    for digit in range(digits):
        bit = 1 << digit
        hidden = sum(1 << used for used in range(bit, size) if not used & bit)
        moves.append((hidden * counts, ((1 << bit) - 1) * counts))
    return moves


def in_some_order(known: Sequence[int], seen: int | None = None) -> list[int]:
    """The candidates that can stand in a line of different digits, of which `seen` are seen."""
    if not all(known) or not 0 <= (seen or 0) <= len(known):
        return [0] * len(known)
    digits = max(known).bit_length()
    moves, size = _moves(digits, seen), 1 << digits
    rise = 0 if seen is None else size
    layers = [1]
    for mask in known:
        states, ahead = layers[-1], 0
        for digit in values_in(mask):
            hidden, shown = moves[digit]
            ahead |= (states & hidden | (states & shown) << rise) << (1 << digit)
        layers.append(ahead)
    wanted, kept = layers.pop() & ((1 << size) - 1) << size * (seen or 0), [0] * len(known)
    for place in reversed(range(len(known))):
        before = 0
        for digit in values_in(known[place]) if wanted else ():
            (hidden, shown), back = moves[digit], wanted >> (1 << digit)
            if states := (back & hidden | back >> rise & shown) & layers[place]:
                before |= states
                kept[place] |= 1 << digit
        wanted = before
    return kept


def with_first(known: Sequence[int], first: int, room: int) -> list[int]:
    """The line with this first digit, which says where `room` is. A 0 says that it is nowhere."""
    if first > len(known):
        return [0] * len(known)
    line = [known[0] & 1 << first, *(mask & ~(1 << first) for mask in known[1:])]
    return [mask & (1 << room if n == first else ~(1 << room)) for n, mask in enumerate(line, 1)]


def never_repeats(premises: Sequence[Premise]) -> bool:
    """Whether one of the others keeps all the cells of the first different."""
    line, *others = premises
    return any(p.condition.distinct and {*p.spots} >= {*line.spots} for p in others)


class Orders(Reasoner):
    """All that a skyscraper clue implies, or a numbered room, or a number that is both."""

    in_chains = False

    def __init__(
        self, premises: Sequence[Premise], seen: int | None = None, room: int | None = None
    ) -> None:
        super().__init__(premises)
        self.seen, self.room = seen, room

    def narrowed(self, known: Known) -> Sequence[int]:
        if self.room is None:
            return in_some_order(known, self.seen)
        kept = [0] * len(known)
        for first in values_in(known[0]):
            own = in_some_order(with_first(known, first, self.room), self.seen)
            kept = [*map(int.__or__, kept, own)]
        return kept


def long_line(
    premise: Premise,
    notebook: Notebook,
    seen: int | None = None,
    room: int | None = None,
) -> Iterator[Reasoner]:
    """In place of a table for one clue, where that would be too long to list."""
    premises = [premise, *notebook.within(premise)]
    if len(premise.spots) in LONG and never_repeats(premises):
        orders = Orders(premises, seen, room)
        orders.weight = round(premise.rule.try_from + 1.62, 2)  # as the largest table
        yield orders
