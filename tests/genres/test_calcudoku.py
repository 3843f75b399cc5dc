"""Calcudoku: the arithmetic of a cage, and the ways in which people write one."""

from itertools import product

import pytest

from conformance.examples import read_one
from gridpress.formats import read_text
from gridpress.kinds.clues.targets import Target
from gridpress.model.clock import Clock
from gridpress.puzzles import GENRES
from gridpress.rules.latin.arithmetic import Makes
from gridpress.solve import sat
from gridpress.solve.problem import Problem

MAPPED = "genre: calcudoku\ngrid: |\n  . 3x\n  3+ .\ncages: |\n  A A\n  B B\n"


@pytest.mark.parametrize(
    ("target", "digits", "true"),
    [
        (Target(5, "+"), (2, 1, 2), True),
        (Target(2, "-"), (1, 3), True),
        (Target(2, "/"), (5, 2), False),
        (Target(1, "-"), (2, 6, 3), True),
        (Target(5, "-"), (2, 6, 3), False),
        (Target(1, "/"), (2, 6, 3), True),
        (Target(4, "/"), (2, 6, 3), False),
        (Target(3), (2, 6), True),
        (Target(5), (2, 6), False),
    ],
)
def test_what_a_target_means(target, digits, true):
    assert Makes([(0, n) for n in range(len(digits))], target).holds(digits) is true


@pytest.mark.parametrize("operation", ["+", "-", "x", "/", ""])
@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_encoding_allows_just_what_the_predicate_does(operation, size):
    cells, digits = [(0, n) for n in range(size)], range(1, 5)
    for number in (0, 1, 2, 3, 4, 7, 8, 12, 10**11):
        cage = Makes(cells, Target(number, operation))
        found = sat.solutions(Problem(dict.fromkeys(cells, digits), [cage]), Clock(60))
        assert set(found) == set(filter(cage.holds, product(digits, repeat=size)))


@pytest.mark.parametrize(
    "text",
    [
        "genre: kenken\nsize: 2\ncages:\n- {target: 3×, cells: r1c1 r1c2}\n"
        "- {target: 3+, cells: r2c2 r2c1}\n",
        "genre: calcudoku\n3* .\n. 3+\n\n1 1\n2 2\n",
        "Calcudoku\n3x .\n3+ .\ncages:\nA A\nB B\n",
        "begin\npuzzle kendoku\nsize 2\nproblem\n3x -\n3+ -\nareas\n1 1\n2 2\nend\n",
    ],
)
def test_forms_of_one_puzzle(text):
    assert read_one(text).clues == read_one(MAPPED).clues


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (MAPPED.replace(". 3x", "2 3x"), "in one cage"),
        (MAPPED.replace("3x", "3%"), "'3%' is not a target"),
        ("keen:3:_13,a1a2", "9 cages have 2 targets"),
    ],
)
def test_a_slip_is_reported(text, words):
    (entry,) = read_text(text)
    assert words in str(entry.error)


def test_the_rules_say_how_a_long_cage_subtracts_only_where_one_does():
    rule = GENRES["calcudoku"].rules[-1]
    long = "genre: calcudoku\nsize: 3\ncages: [{target: 0-, cells: r1c1 r1c2 r1c3}, %s]"
    assert "largest" in rule.text(read_one(long % "r2c1 r2c2 r2c3 r3c1 r3c2 r3c3"))
    assert "subtract" not in rule.text(read_one(MAPPED))
