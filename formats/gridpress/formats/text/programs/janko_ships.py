"""How janko.at writes ships: an end by its point of the compass, and a fleet as counts."""

import re

from gridpress.formats.layouts import TypedRow
from gridpress.kinds.clues.ships import FLEET, Fleet
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError

_ENDS = str.maketrans("nswe", "^v<>")


def take_ships(settings: dict[str, TypedRow], grids: dict[str, list[TypedRow]]) -> list[Clue]:
    """Takes out the fleet, and puts our signs in the grids. To a person, w would mean water."""
    for key in grids.keys() & {"problem", "solution"}:
        grids[key] = [row._replace(text=row.text.lower().translate(_ENDS)) for row in grids[key]]
    return [_fleet(settings.pop("ships"))] if "ships" in settings else []


def _fleet(row: TypedRow) -> Clue:
    """The first number counts the ships of one cell, the next those of two, and so on."""
    counts = row.text.split()
    if not 0 < len(counts) < 100 or not all(re.fullmatch("[0-9]{1,3}", n) for n in counts):
        raise InputError(f"'ships' needs numbers, not '{row.text[:20]}'", row.place)
    lengths = (length for length, count in enumerate(counts, 1) for _ in range(int(count)))
    return Clue(FLEET.name, (), Fleet.of(lengths))
