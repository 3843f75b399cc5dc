"""Futoshiki: which way a sign points, however it is typed or drawn."""

import pytest

from conformance.examples import read_one
from gridpress.formats import read_text
from gridpress.kinds.clues.signs import SIGNS
from gridpress.model.grid import Grid
from gridpress.model.sheet import Shape, Text

LISTED = "genre: futoshiki\nsize: 3\ninequality-signs: [r1c1 < r1c2, r2c3 > r3c3]\n"


@pytest.mark.parametrize(
    "text",
    [
        "genre: futoshiki\ngrid: |\n  . < .   .\n\n  .   .   .\n          v\n  .   .   .\n",
        "Futoshiki\n. < .   .\n\n.   .   .\n        v\n.   .   .\n",
        "genre: futoshiki\n3x3\n.<. .\n. . .\n    V\n. . .\n",
        "genre: futoshiki\n0 < 0 0\n. . .\n0 0 0\n. . v\n0 0 0\n",
        "genre: futoshiki\n. < . . .\n. . . . .\n. . . . .\n. . . . v\n. . . . .\n",
        "genre: futoshiki\n.,<,.,,.\n,,,,\n.,,.,,.\n,,,,v\n.,,.,,.\n",
        "unequal:3:0,0L,0,0,0,0D,0,0,0,",
        "https://puzz.link/p?minarism/3/3/grh",
    ],
)
def test_forms_of_one_puzzle(text):
    assert read_one(text).clues == read_one(LISTED).clues


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("genre: futoshiki\n.   .   .\n  v\n.   .   .\n.   .   .\n", "not under a cell"),
        ("genre: futoshiki\n. . . <\n. . .\n. . .\n", "between two cells"),
        ("genre: futoshiki\n. . .\n. . .\n. . .\nv\n", "between two rows"),
        ("genre: futoshiki\n. < . .\nv 2\n. . .\n. . .\n", "'2' cannot stand"),
        (LISTED.replace("r2c3 > r3c3", "r1c1 > r1c2"), "both ways round"),
        (LISTED.replace(" < ", " "), "needs its direction"),
        ("unequal:3a:0,0L,0,0,0,0D,0,0,0,", "Adjacent"),
        ("unequal:3:0U,0,0,0,0,0,0,0,0,", "out of the grid"),
    ],
)
def test_a_slip_is_reported(text, words):
    (entry,) = read_text(text)
    assert words in str(entry.error)


def test_a_difference_in_minarism_bars_a_proof():
    puzzle = read_one("https://puzz.link/p?minarism/3/3/g2qh")
    assert puzzle.unknown == ("the difference 2 between r1c2 and r1c3",)


@pytest.mark.parametrize(
    ("mark", "cells"),
    [
        (Text(at=(1, 0.5), text=">"), [((0, 1), (0, 0))]),
        (Text(at=(0.5, 1), text="<", angle=90), [((0, 0), (1, 0))]),
        (Text(at=(0.5, 1), text="<"), []),
        (Shape(at=(0.5, 1), form="inequality 4", width=0.8, height=0.8), [((1, 0), (0, 0))]),
    ],
)
def test_a_drawn_sign_must_point_at_a_cell(mark, cells):
    assert [found.clues[0].cells for found in SIGNS.find([mark], Grid.of(2, 2))] == cells


def test_an_answer_may_follow_a_grid_that_has_empty_lines():
    puzzle = read_one("Futoshiki\n. < .\n\n.   .\n\n1 2\n2 1\n")
    assert puzzle.solution == (1, 2, 2, 1)
