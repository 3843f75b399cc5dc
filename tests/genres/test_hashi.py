"""Hashi's own traps. The conformance suite has what it shares with every genre."""

from random import Random

import pytest

from conformance.examples import read_one
from gridpress import api
from gridpress.model.clock import Clock
from gridpress.puzzles import GENRES
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem

BRIDGES = GENRES["hashi"].answer


def hashi(rows):
    return read_one("genre: hashi\ngrid: |\n  " + rows.replace("/", "\n  "))


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ("11", "unique"),  # neighbours may be joined
        ("1.1/.../1.1", "none"),  # two networks
        ("2.2/.../2.2", "unique"),  # a cycle
        ("3.3", "none"),
        ("1?1", "unique"),
        ("1.1/.?.", "none"),  # a ? must be joined too
        ("?.?", "multiple"),
        ("?.", "none"),  # there must be a bridge
        ("../..", "none"),
        ("12./1.1/.1.", "none"),
    ],
)
def test_verdicts(rows, verdict):
    assert api.verify(hashi(rows), cross_check=True).verdict == verdict


def test_the_engines_agree_on_whole_boards():
    random, solvable = Random(1), 0
    for _ in range(60):
        rows = ["".join(random.choices(".?23", (8, 5, 1, 1), k=4)) for _ in range(3)]
        problem = Problem.of(hashi("/".join(rows)))
        if len(problem.spots) <= 7:
            found = sorted(sat.solutions(problem, Clock(60)))
            assert found == sorted(reference.solutions(problem, Clock(60))), rows
            solvable += bool(found)
    assert solvable > 5


def test_a_text_grid_may_have_zeros_for_water():
    assert read_one("# genre: bridges\n202\n000\n202").clues == hashi("2.2/.../2.2").clues


def test_the_picture_makes_room_between_islands_that_touch():
    puzzle = hashi("34.1/11..")
    picture = ["3 = 4 - 1", "| . | . .", "1 . 1 . ."]
    solution = api.verify(puzzle).solution
    assert BRIDGES.to_text(puzzle, solution) == picture
    assert BRIDGES.from_text(puzzle, ["o═o─o", "│.│..", "o.o.."]) == solution


@pytest.mark.parametrize("row", ["2 = - 2", "2 = . 2", "2 H H 2", "3 = = 2", "2 = 2"])
def test_a_picture_that_is_not_of_whole_bridges_is_refused(row):
    with pytest.raises(api.InputError, match="the solution"):
        BRIDGES.from_text(hashi("2..2"), [row])


def test_a_bridge_that_stops_short_is_refused_or_left_out():
    with pytest.raises(api.InputError, match="from one island to another"):
        BRIDGES.from_json(hashi("1.1"), {"h": ["10"], "v": []})
    puzzle = read_one("pzprv3\nhashikake\n1\n3\n1 . 1\n1 0\n")
    assert puzzle.solution is None and "left out" in puzzle.remarks[0]
