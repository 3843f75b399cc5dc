"""Rectangular rooms of varied shapes that fill a grid, or a part of one."""

from collections.abc import Iterator, Sequence
from random import Random

from gridpress.generate.symmetry import SYMMETRIES
from gridpress.model.grid import Cell, Cells, Grid

ODDS = {
    (1, 1): 0.05,
    (1, 2): 0.6,
    (1, 3): 1.5,
    (1, 4): 0.6,
    (1, 5): 0.2,
    (2, 2): 6.0,
    (2, 3): 5.0,
    (2, 4): 1.2,
    (2, 5): 0.3,
    (3, 3): 5.0,
    (3, 4): 1.0,
}
"""How often a room has each shape, by its shorter and its longer side."""
SHAPES = {shape: odds for sides, odds in ODDS.items() for shape in (sides, sides[::-1])}
TRIES = 6  # tilings drawn, of which the one with the fewest tiny rooms is kept


def tiling(cells: Sequence[Cell], grid: Grid, symmetry: str, random: Random) -> list[Cells]:
    """The cells must have the symmetry themselves."""
    tilings = [list(_rooms(set(cells), grid, symmetry, random)) for _ in range(TRIES)]
    return min(tilings, key=lambda rooms: sum(max(0, 3 - len(room)) for room in rooms))


def images(room: Cells, grid: Grid, symmetry: str) -> list[Cells]:
    found = [room]
    for each in found:
        for move in SYMMETRIES[symmetry]:
            if (image := tuple(sorted(move(cell, grid) for cell in each))) not in found:
                found.append(image)
    return found


def _rooms(free: set[Cell], grid: Grid, symmetry: str, random: Random) -> Iterator[Cells]:
    while free:
        top, left = min(free)
        choices, odds = [], []
        for (height, width), chance in SHAPES.items():
            room = tuple((top + r, left + c) for r in range(height) for c in range(width))
            rooms = images(room, grid, symmetry)
            covered = [cell for image in rooms for cell in image]
            if len(free.intersection(covered)) == len(covered):
                choices.append(rooms)
                odds.append(chance)
        for room in random.choices(choices, odds)[0]:
            free.difference_update(room)
            yield room
