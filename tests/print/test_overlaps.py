"""Clues that share a cell all show in print."""

from functools import cache
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from gridpress import api

# Each has a symbol at r2c2.
SYMBOLS = [
    "thermometers: [r2c2 r3c2]",
    "arrows: [r2c2 r2c3]",
    "lockout-lines: [r2c2 r3c3 r4c4]",
    "odd: [r2c2]",
    "even: [r2c2]",
]
RINGS = ["between-lines: [r2c2 r3c1 r4c1]", "circles: [{rule: counting-circles, cells: r2c2}]"]
SHADED = "extra-regions: [r2c2 r1c1]"
PIXELS = 100  # to a cell


@cache
def middle_of_r2c2(*clues):
    puzzle = api.load_text("\n".join(["genre: sudoku", "grid: [...4, ...., ...., ....]", *clues]))
    (grid,) = api.render_grids(puzzle, "png", cell="0.5in", dpi=2 * PIXELS, show="puzzle")
    picture = Image.open(BytesIO(grid.pictures["puzzle"])).convert("L")
    return picture.crop([round(PIXELS * edge) for edge in (1.05, 1.05, 1.95, 1.95)])


def share_changed(one, other):
    return sum(ImageChops.difference(one, other).histogram()[40:]) / one.width**2


PAIRS = [
    *(pair for pair in combinations(SYMBOLS, 2) if pair != ("odd: [r2c2]", "even: [r2c2]")),
    *((ring, other) for ring in RINGS for other in SYMBOLS if "arrows" not in other),
    *((SHADED, other) for other in SYMBOLS),
    *(("arrows: [r1c2 r2c2]", other) for other in (*RINGS, SYMBOLS[0], *SYMBOLS[2:])),
]


@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_neither_of_two_clues_in_a_cell_hides_the_other(first, second):
    both = middle_of_r2c2(first, second)
    assert min(share_changed(both, middle_of_r2c2(each)) for each in (first, second)) > 0.02


@pytest.mark.parametrize(("arrow", "dashed"), [("r3c3 r4c4", True), ("r3c4 r4c3", False)])
def test_a_diagonal_is_dashed_if_an_arrow_runs_along_it(arrow, dashed):
    diagonal = "rules: [falling-diagonal]"
    both = middle_of_r2c2(diagonal, f"arrows: [{arrow}]")
    gaps = sum(both.getpixel((n, n)) > 200 for n in range(both.width)) / both.width
    assert 0.2 < gaps < 0.6 if dashed else gaps == 0
