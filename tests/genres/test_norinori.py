"""Norinori's traps, and the truth of what its walkthroughs say."""

from itertools import product
from random import Random

import pytest

from gridpress import api
from gridpress.explain import explain
from gridpress.explain.toolkit import notebook_of
from gridpress.model.reasoning import EITHER
from gridpress.puzzles import GENRES, violations
from gridpress.rules.shading.dominoes import InRoom, NoThird, Partnering


def puzzle_of(rooms):
    return api.load_text("genre: norinori\nregions: |\n  " + rooms.replace(" ", "\n  "))


@pytest.mark.parametrize(
    ("rooms", "shaded", "broken"),
    [
        ("AAA BBB", "#.# #.#", set()),  # both dominoes cross a wall
        ("AABB AABB", "##.. ..##", set()),  # they touch at a corner
        ("AABB AABB", "#### ....", {"dominoes"}),
        ("AABB AABB", "#..# .##.", {"dominoes"}),
        ("AABB AABB", ".##. ....", {"so-many-in-each"}),
    ],
)
def test_answers_are_judged(rooms, shaded, broken):
    answer = tuple(int(mark == "#") for mark in shaded.replace(" ", ""))
    assert {each.rule for each in violations(puzzle_of(rooms), answer)} == broken


def test_a_room_of_one_cell_leaves_no_answer():
    assert api.verify(puzzle_of("ABB BBB")).verdict == "none"


def test_no_technique_strikes_a_value_that_some_filling_has():
    puzzle, random = puzzle_of("AAB ACB CCB"), Random(1)
    book = notebook_of(puzzle, (0,) * 9)
    never_three = [p for p in book.premises if isinstance(p.condition, NoThird)]
    used = set()
    for reasoner in (each for premise in book.premises for each in book.offered(premise)):
        premises = [*reasoner.premises, *never_three]
        rows = [
            row
            for row in product((0, 1), repeat=9)
            if all(p.condition.holds([row[spot] for spot in p.spots]) for p in premises)
        ]
        for row in random.choices(rows, k=60):
            masks = [random.choice((1 << value, EITHER)) for value in row]
            strikes = reasoner.look(masks)
            assert strikes is not None and not any(mask >> row[s] & 1 for s, mask in strikes)
            used |= {type(reasoner)} if strikes else set()
    assert used >= {Partnering, *InRoom.__subclasses__()}


def test_the_example_is_explained_in_dominoes():
    steps = explain(api.load_text(GENRES["norinori"].example_file)).deductions
    text = " ".join(step.text for step in steps)
    assert "The domino r6c5–r6c6 is complete, so r5c5, r5c6 and r6c4 are unshaded." in text
    assert "that rule" not in text
