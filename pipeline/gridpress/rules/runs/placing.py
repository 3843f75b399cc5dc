"""Where the runs of one line can lie. A set of cells is an integer, in which bit i is cell i."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple


class RunPlaces(NamedTuple):
    starts: tuple[int, ...]  # for each run, the cells at which it can start
    shaded: int  # the cells that can be shaded
    unshaded: int  # and those that can be unshaded


def cell_set(flags: Sequence[object]) -> int:
    return sum([1 << cell for cell, flag in enumerate(flags) if flag])


def covered(starts: int, length: int) -> int:
    """The cells that a run covers from one start or another."""
    for _ in range(length - 1):
        starts |= starts << 1
    return starts


def room_for(length: int, free: int) -> int:
    """The cells from which so many in a row are free."""
    for _ in range(length - 1):
        free &= free >> 1
    return free


@lru_cache(maxsize=1 << 14)
def placing(lengths: tuple[int, ...], size: int, shaded: int, unshaded: int) -> RunPlaces | None:
    """All that one line shows, given the cells that may be shaded and those that may be unshaded.

    A pass forward finds where each run can start after those before it. A pass backward keeps the
    starts that also leave room for the runs after it.
    """
    if sum(lengths) > size:
        return None
    blank = unshaded | 1 << size  # one more cell, so that a blank follows every run
    reached, starts = [_onward(1, blank)], []
    for length in lengths:
        starts.append(reached[-1] & room_for(length, shaded) & blank >> length)
        reached.append(_onward(starts[-1] << length + 1, blank))
    end = reached[-1] & 1 << size + 1
    if not end:
        return None
    shaded = unshaded = 0
    for run in reversed(range(len(lengths) + 1)):
        while gap := end >> 1 & blank & reached[run] & ~end:
            end |= gap
        unshaded |= end & end >> 1 & blank
        if run:
            length = lengths[run - 1]
            starts[run - 1] = end = starts[run - 1] & end >> length + 1
            shaded |= covered(end, length)
            unshaded |= end << length
    return RunPlaces(tuple(starts), shaded, unshaded & ~(1 << size))


def _onward(places: int, blank: int) -> int:
    """The places reached from these over blanks. The carry of an addition runs along them."""
    return places | ((places & blank) + blank) ^ blank
