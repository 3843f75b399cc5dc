from random import Random

import pytest

from gridpress.model.bits import bit_grid, bits_where, each_bit
from gridpress.model.grid import Grid
from gridpress.rules.connection.areas import WallGroups

GRIDS = [Grid.of(*size) for size in [(1, 1), (1, 6), (6, 1), (2, 2), (5, 7), (8, 4)]]


def patterns(grid, share):
    random = Random(str(grid))
    return [[random.random() < share for _ in grid.cells] for _ in range(40)]


def chosen(grid, pattern):
    return [cell for cell, on in zip(grid.cells, pattern, strict=True) if on]


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_bits_name_the_cells_and_find_the_areas_that_the_grid_does(grid):
    board = bit_grid(grid)
    for pattern in patterns(grid, 0.6):
        cells, bits = chosen(grid, pattern), board.where(pattern, 1)
        assert [*map(board.bit, cells)] == [*each_bit(bits)]
        assert bits == bits_where(board.bits, pattern, 1)
        assert [grid.cells[place] for place in board.places(bits)] == cells
        found = [list(board.cells_in(area)) for area in board.areas(bits)]
        assert found == [*map(sorted, grid.areas(cells))]


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_the_gaps_in_walls_are_just_the_cells_that_would_cut_an_area(grid):
    board = bit_grid(grid)
    groups = WallGroups(board, board.frame)
    for pattern in patterns(grid, 0.4):
        walls = chosen(grid, pattern)
        for some in walls[::2], walls:  # the second question builds on the first
            free = [cell for cell in grid.cells if cell not in some]
            before = len([*grid.areas(free)])
            cuts = [c for c in free if len([*grid.areas(set(free) - {c})]) > before]
            assert list(board.cells_in(groups.gaps(sum(map(board.bit, some))))) == cuts
