"""Each rule has a wrong answer that it alone rejects, in its predicate and in its encoding."""

from dataclasses import replace

import pytest

from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.puzzles import GENRES, rules_of, violations
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search
from solve.boards import board, cells, outside

PLAIN = "1234 3412 2143 4321"


def dynasty(*clues):
    return board("smullyanic-dynasty", 3, 3, clues)


def sudoku(*clues, rules=()):
    return board("sudoku", 4, 4, clues, rules)


def numbered(genre, rows, cols, numbers, *more):
    kind = GENRES[genre].clues[0].name
    clues = [Clue(kind, cells(name), value) for name, value in numbers.items()]
    return board(genre, rows, cols, [*clues, *more])


def rooms(*names):
    return [Clue("room", cells(room)) for room in names]


TOTAL = GENRES["minesweeper"].clues[1].name
U_ROOM = rooms("r1c1 r2c1 r2c2 r2c3 r1c3", "r1c2")
RING = "11 00 11 101 101"  # the loop round a 3x3 grid of points: edges across, then edges down

WRONG = [
    ("unshaded-distinct", numbered("hitori", 2, 3, {"r1c1": 2, "r1c3": 2}), "000 000"),
    ("room-counts", numbered("heyawake", 2, 2, {"r1c1": 1}), "00 00"),
    ("runs-cross-one-wall", numbered("heyawake", 2, 3, {}, *U_ROOM), "000 000"),
    ("clues-unshaded", numbered("kurodoko", 2, 2, {"r1c1": None}), "10 00"),
    ("counts-in-sight", numbered("kurodoko", 2, 3, {"r1c1": 4}), "001 000"),
    ("islands", numbered("nurikabe", 1, 4, {"r1c1": 2}), "0111"),
    ("islands", numbered("nurikabe", 1, 4, {"r1c1": 1}), "0110"),
    ("islands", numbered("nurikabe", 1, 4, {"r1c1": 3, "r1c3": 3}), "0001"),
    ("shaded-connected", numbered("nurikabe", 1, 3, {"r1c2": 1}), "101"),
    ("no-pools", numbered("nurikabe", 2, 3, {"r1c1": 2}), "011 011"),
    ("counts-around", numbered("minesweeper", 2, 2, {"r1c1": 2}), "00 01"),
    ("total", numbered("minesweeper", 2, 2, {}, Clue(TOTAL, (), 2)), "00 01"),
    ("single-loop", board("slitherlink", 1, 3), "101 101 1111"),
    ("single-loop", board("slitherlink", 1, 2), "11 11 111"),
    ("single-loop", board("slitherlink", 1, 1), "0 0 00"),
    ("counts-sides", numbered("slitherlink", 2, 2, {"r1c1": 3}), RING),
    ("full-loop", board("masyu", 3, 3, rules=["full-loop"]), RING),
    ("white-pearls", numbered("masyu", 3, 3, {"r1c1": "white"}), RING),
    ("black-pearls", numbered("masyu", 3, 3, {"r1c2": "black"}), RING),
    ("buildings-seen", board("skyscrapers", 2, 2, [outside((0, -1), 1)]), "12 21"),
    ("shaded-apart", dynasty(), "110 000 000"),
    ("unshaded-connected", dynasty(), "010 100 000"),
    ("counts-lie-when-shaded", dynasty(Clue("number", ((1, 1),), 2)), "100 000 000"),
    ("counts-lie-when-shaded", dynasty(Clue("number", ((0, 0),), 1)), "100 000 000"),
    ("givens", sudoku(Clue("given", ((0, 0),), 2)), PLAIN),
    ("rows-and-columns", sudoku(), "1234 3412 1234 3412"),
    ("regions", sudoku(), "1234 2341 3412 4123"),
    ("doppelganger", sudoku(rules=["doppelganger"]), PLAIN),
    ("doppelganger", sudoku(rules=["doppelganger"]), "0234 3402 2043 4320"),
    ("skyscrapers", sudoku(outside((0, -1), 3, "skyscrapers")), PLAIN),
    ("numbered-rooms", sudoku(outside((1, -1), 2, "numbered-rooms")), PLAIN),
    (
        "triangular-product",
        sudoku(Clue("line", cells("r1c2 r1c3 r2c3 r1c2"), rules=("triangular-product",))),
        PLAIN,
    ),
]


def admits(puzzle, conditions, answer):
    search = Search(replace(Problem.of(puzzle), conditions=[]), Clock())
    guard = search.optional(conditions)
    return search.find([guard, *(-lit for lit in search.other_than(answer))]) is not None


@pytest.mark.parametrize(("name", "puzzle", "rows"), WRONG, ids=[name for name, *_ in WRONG])
def test_only_that_rule_rejects_it(name, puzzle, rows):
    answer = tuple(map(int, rows.replace(" ", "")))
    assert {violation.rule for violation in violations(puzzle, answer)} == {name}
    rejecting = {
        rule.name
        for rule in rules_of(puzzle)
        if not admits(puzzle, rule.conditions(puzzle), answer)
    }
    assert rejecting == {name}
