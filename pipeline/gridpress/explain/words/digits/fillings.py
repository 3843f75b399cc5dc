"""The ways in which a few cells can still be filled, for the reasons that list them."""

from collections.abc import Sequence

from gridpress.explain.board import Masks, Part, values_in

MOST_TRIED = 6000  # partial fillings. Beyond that nobody would call it a reason.

Filling = tuple[int, ...]


def fillings(parts: Sequence[Part], spots: Sequence[int], masks: Masks) -> list[Filling] | None:
    """Every filling of the spots that obeys the parts, or None if there are too many to try."""
    place = {spot: number for number, spot in enumerate(spots)}
    rows: list[Filling] = [()]
    for number, spot in enumerate(spots):
        rows = [(*row, value) for row in rows for value in values_in(masks[spot])]
        if len(rows) > MOST_TRIED:
            return None
        for part in parts:
            so_far = [place[each] for each in part.spots if place[each] <= number]
            if spot in part.spots and (part.condition.piecemeal or len(so_far) == len(part.spots)):
                rows = [row for row in rows if part.condition.holds([row[n] for n in so_far])]
    return rows


def spelled(filling: Filling) -> str:
    return "-".join(map(str, filling))
