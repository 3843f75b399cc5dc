"""How janko.at writes ships: an end by its point of the compass, and a fleet as counts."""

import re
from dataclasses import replace

from gridpress.formats.codecs import adding
from gridpress.formats.layouts import TypedRow
from gridpress.formats.tokens import solution_in
from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.kinds.clues.ships import FLEET, Fleet
from gridpress.kinds.layers.cells import rows_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_ENDS = str.maketrans("nswe", "^v<>")


def with_ships(
    puzzle: Puzzle, settings: dict[str, TypedRow], grids: dict[str, list[TypedRow]]
) -> Puzzle:
    """Takes out the fleet, and puts our signs in the grids. To a person, w would mean water."""
    for key in grids.keys() & {"problem", "solution"}:
        grids[key] = [row._replace(text=row.text.lower().translate(_ENDS)) for row in grids[key]]
    if "solution" in grids and not grids.keys() & {"rlabels", "clabels"}:
        ships = solution_in([row.text for row in grids["solution"]], puzzle)
        rows = rows_of(puzzle.grid, ships)
        counts = enumerate(map(sum, (*zip(*rows, strict=True), *rows)))
        puzzle = adding(puzzle, (LINE_COUNTS.at(at, n, puzzle.grid) for at, n in counts))
        remark = "the numbers outside were worked out from the solution"
        puzzle = replace(puzzle, remarks=(*puzzle.remarks, remark))
    return adding(puzzle, [_fleet(settings.pop("ships"))] if "ships" in settings else [])


def _fleet(row: TypedRow) -> Clue:
    """The first number counts the ships of one cell, the next those of two, and so on."""
    counts = row.text.split()
    if not 0 < len(counts) < 100 or not all(re.fullmatch("[0-9]{1,3}", n) for n in counts):
        raise InputError(f"'ships' needs numbers, not '{row.text[:20]}'", row.place)
    lengths = (length for length, count in enumerate(counts, 1) for _ in range(int(count)))
    return Clue(FLEET.name, (), Fleet.of(lengths))
