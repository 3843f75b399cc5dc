"""Counts of whole solution sets that were worked out without this program."""

import pytest

from gridpress.model.clue import Clue
from solve.boards import all_solutions, board, cells, outside


@pytest.mark.parametrize(
    ("rows", "cols", "count"), [(2, 2, 5), (3, 3, 39), (4, 4, 562), (4, 5, 2749), (5, 5, 20297)]
)
def test_dynasties(rows, cols, count):
    found = all_solutions(board("smullyanic-dynasty", rows, cols))
    assert len(found) == len(set(found)) == count


def test_doppelganger_grids():
    assert len(all_solutions(board("sudoku", 4, 4, rules=["doppelganger"]))) == 768


def test_the_reference_engine_finds_the_quarter_of_them_with_a_zero_in_one_corner():
    puzzle = board("sudoku", 4, 4, [Clue("given", ((0, 0),), 0)], ["doppelganger"])
    assert len(all_solutions(puzzle, "constraint")) == 768 // 4


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (["skyscrapers"], [0, 192, 352, 192, 32]),
        (["numbered-rooms"], [144, 288, 112, 112, 112]),
        (["skyscrapers", "numbered-rooms"], [0, 48, 32, 40, 8]),
    ],
)
def test_one_clue_left_of_the_first_row(rules, counts):
    boards = [
        board("sudoku", 4, 4, [outside((0, -1), n, *rules)], ["doppelganger"]) for n in range(5)
    ]
    assert [len(all_solutions(each)) for each in boards] == counts


@pytest.mark.parametrize(("path", "count"), [("r1c1 r1c2 r2c2", 336), ("r1c1 r1c2 r2c2 r1c1", 192)])
def test_one_product_line(path, count):
    line = Clue("line", cells(path), rules=("triangular-product",))
    assert len(all_solutions(board("sudoku", 4, 4, [line], ["doppelganger"]))) == count
