"""Shaded figures for answers that are pictures: a body with limbs, knobs and eyes."""

from bisect import bisect
from functools import lru_cache
from math import cos, dist, pi, sin
from random import Random

from gridpress.generate.symmetry import orbit
from gridpress.model.grid import Cell, Grid, areas

Disc = tuple[float, float, float]  # x, y and radius, in a square from -1 to 1


def figure(grid: Grid, random: Random, symmetry: str, slender: float) -> set[Cell]:
    """It touches every side of the grid. `slender`, from 0 to 1, makes for thinner parts."""
    thin = 1.25 / min(grid.rows, grid.cols)  # a stroke that is a cell wide
    x = 0 if symmetry != "none" else random.uniform(-0.2, 0.2)
    body = x, random.uniform(-0.1, 0.35), random.uniform(0.36, 0.5) - 0.15 * slender
    head = x * -2, body[1] - random.uniform(0.45, 0.8), random.uniform(0.26, 0.42)
    ink = [body, head, *_stroke(body, head, 0.14)]
    for _ in range(random.randint(3, 4) + (2 if symmetry == "none" else 0) + grid.rows // 20):
        width = max(random.uniform(0.07, 0.17) - 0.07 * slender, thin)
        ink += _limb(random.choice((body, body, head)), width, random)
    eye = head[0] + head[2] * 0.42, head[1] + random.uniform(-0.08, 0.05), max(thin, 0.08)
    belly = body[0], body[1] + random.uniform(0, 0.12), body[2] * random.uniform(0.3, 0.55)
    paper = [eye, belly] if random.random() < 0.4 + slender else [eye]

    xs, ys = (
        [disc[axis] + side * disc[2] * 0.8 for disc in ink for side in (-1, 1)] for axis in (0, 1)
    )
    if symmetry != "none":
        xs += [-x for x in xs]

    across, down = (
        [min(ends) + (max(ends) - min(ends)) * (at + 0.5) / count for at in range(count)]
        for ends, count in ((xs, grid.cols), (ys, grid.rows))
    )

    def covered(discs: list[Disc]) -> set[Cell]:
        cells = {
            (row, col)
            for x, y, radius in discs
            for row in range(bisect(down, y - radius), bisect(down, y + radius))
            for col in range(bisect(across, x - radius), bisect(across, x + radius))
            if dist((across[col], down[row]), (x, y)) <= radius
        }
        return cells.union(*map(_orbits(grid, symmetry).__getitem__, cells))

    parts = areas(sorted(covered(ink) - covered(paper)), grid.touching.__getitem__)
    return {cell for part in parts if len(part) > 2 for cell in part}


@lru_cache(maxsize=4)
def _orbits(grid: Grid, symmetry: str) -> dict[Cell, list[Cell]]:
    return {cell: orbit(cell, grid, symmetry) for cell in grid.cells}


def _stroke(start: Disc, end: Disc, width: float) -> list[Disc]:
    (x, y, _), (far_x, far_y, _) = start, end
    return [(x + (far_x - x) * t / 8, y + (far_y - y) * t / 8, width) for t in range(9)]


def _limb(root: Disc, width: float, random: Random) -> list[Disc]:
    """Two strokes with a bend. Level, upright and diagonal ones look clean in cells."""
    discs, eighth = [root], random.randrange(8)
    for length in (root[2] + random.uniform(0.15, 0.35), random.uniform(0.2, 0.45)):
        (x, y, _), angle = discs[-1], eighth * pi / 4
        discs += _stroke(discs[-1], (x + length * cos(angle), y + length * sin(angle), 0), width)
        eighth += random.choice((-2, -1, 1, 2))
    return [*discs[1:], (*discs[-1][:2], width * random.choice((1, 1, 1.8)))]
