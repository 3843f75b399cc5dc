"""Each rule has a wrong answer that it alone rejects, in its predicate and in its encoding."""

from dataclasses import replace

import pytest

from gridpress.genres import rules_of, violations
from gridpress.model.clue import Clue
from gridpress.solve.clock import Clock
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search
from solve.boards import board, cells, outside

PLAIN = "1234 3412 2143 4321"


def dynasty(*clues):
    return board("smullyanic-dynasty", 3, 3, clues)


def sudoku(*clues, rules=()):
    return board("sudoku", 4, 4, clues, rules)


WRONG = [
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
