"""Dominosa: which set a grid holds, and the list that is printed with it."""

from dataclasses import replace

import pytest

from conformance.examples import read_one, source_of
from gridpress import api
from gridpress.generate.batch import batch_for
from gridpress.kinds.clues.pips import PIPS
from gridpress.puzzles.sheets import sheet_of


def puzzle_of(grid):
    return api.load_text(grid.replace("/", "\n"), genre="dominosa")


def listed(puzzle, **options):
    return [mark.text for mark in sheet_of(puzzle, **options).marks if "-" in mark.text]


@pytest.mark.parametrize(
    ("grid", "dominoes"),
    [
        ("0 0 0/1 1 1", "0-0 0-1 1-1"),
        ("1 1 1/2 2 2", "1-1 1-2 2-2"),
        ("0 0 x 1/x 0 1 1", "0-0 0-1 1-1"),
    ],
)
def test_the_set_follows_from_the_grid(grid, dominoes):
    assert listed(puzzle_of(grid)) == dominoes.split()
    assert listed(puzzle_of(grid), checklist="none") == []


def test_a_domino_is_the_same_either_way_round():
    assert api.verify(puzzle_of("0 1 0/1 0 1")).verdict == "none"


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ("0 0 1/0 1 .", "r2c3 has no number"),
        ("0 0 1/0 1 7", "the 7 at r2c3 is on no domino"),
        ("0 0 1/0 1 1/0 1 1", "no set of dominoes covers 9 cells"),
    ],
)
def test_a_grid_that_holds_no_set_is_refused(grid, words):
    with pytest.raises(api.InputError, match=words):
        puzzle_of(grid)


def test_a_drawn_list_of_part_of_the_set_is_not_claimed():
    puzzle = read_one(source_of("dominosa"))
    marks = [replace(mark, clue=None) for mark in sheet_of(replace(puzzle, codes=())).marks]
    for drawn, claimed in (marks, 30), (marks[:-1], 20):
        assert sum(len(found.marks) for found in PIPS.find(drawn, puzzle.grid)) == claimed


def test_one_number_as_a_size_is_the_rows():
    assert str(batch_for("dominosa", 7).spec.grid) == "7x8"
    with pytest.raises(api.InputError, match="no set of dominoes covers 49 cells"):
        batch_for("dominosa", "7x7")


def test_a_game_id_has_brackets_round_large_numbers():
    numbers = [n for low in range(11) for high in range(low, 11) for n in (low, high)]
    game_id = "dominosa:10:" + "".join(f"[{n}]" if n > 9 else str(n) for n in numbers)
    puzzle = api.load_text(game_id)
    assert [clue.value for clue in puzzle.clues] == numbers
    assert api.convert(puzzle, "tatham").losses == ()
