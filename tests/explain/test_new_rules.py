"""Rules that say nothing about walkthroughs are still explained, truly and readably."""

from dataclasses import replace

from gridpress.explain.path import SolvingPath
from gridpress.explain.wording import say, worded
from gridpress.kinds.layers.cells import Digits, Shading
from gridpress.model.clock import Clock
from gridpress.model.grid import Grid
from gridpress.model.message import word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Note, Notebook
from gridpress.model.rule import Condition, Rule
from gridpress.puzzles import GENRES
from gridpress.rules.counting.counts import Count
from gridpress.rules.latin.distinct import numbered

A, B, C, D = CELLS = (0, 0), (0, 1), (0, 2), (0, 3)


class Differ(Condition):
    def holds(self, values):
        return values[0] != values[1]

    def encode(self, encoder):
        raise AssertionError("so small a condition needs no solver")


class Rises(Differ):
    def holds(self, values):
        return values[0] < values[1]


class Listed(Rule):
    name = "listed"
    sentence = "Joined cells differ."

    def __init__(self, *conditions):
        self.listed = conditions

    def conditions(self, puzzle):
        return self.listed


class WhichCell(Note):
    key, subject, values = "which", word("the pair"), range(1, 3)

    def value_in(self, answer):
        return 1 + answer[B]

    def fact(self, left, struck):
        return say("test.which", "{who} has its cell in place {places:or}", places=left)


class Takes(Differ):
    """The spots are the note, then the two cells."""

    routine = True

    def holds(self, values):
        return values[values[0]] == 1 == sum(values[1:])


class Noted(Listed):
    def restated(self, puzzle, notes):
        return [*self.listed, Takes((WhichCell().added_to(notes), A, B))]


def texts(conditions, solution, layer=None, values=range(2), closed=(), rule=Listed):
    genre = replace(GENRES["hitori"], layers=(layer or Shading(),))
    domains = dict.fromkeys(CELLS, values) | dict.fromkeys(closed, range(1))
    notebook = Notebook(Puzzle(None, Grid(1, 4)), genre, [rule(*conditions)], domains, solution)
    path = SolvingPath(notebook, Clock())
    steps = [worded(notebook, step)[0] for step in path.steps()]
    assert path.solved
    return [" ".join(sentence.sentence({}) for sentence in step) for step in steps]


def test_a_count_is_told_for_any_subject_and_closed_cells_go_unmentioned():
    conditions = Count((A, B, D), 2, unit=numbered("row", 1)), Differ((B, C, D))
    assert texts(conditions, (1, 1, 0, 0), closed=[D]) == [
        "Row 1 needs two shaded cells and has only two cells left, so r1c1 and r1c2 are shaded.",
        "Joined cells differ. Nothing else keeps that rule at r1c2 and r1c3, so r1c3 is unshaded.",
    ]


def test_a_supposition_quotes_the_rule():
    conditions = Differ((A, B)), Differ((B, C)), Count((A, C, D), 1, unit=word("the rest"))
    assert texts(conditions, (0, 1, 0, 1))[0] == (
        "Suppose r1c1 is shaded. Then, to keep the rule “Joined cells differ” at r1c1 and r1c2, "
        "r1c2 is unshaded. The rest already has its one shaded cell, so r1c3 and r1c4 are "
        "unshaded. But now that rule cannot be kept at r1c2 and r1c3. So r1c1 is unshaded."
    )


def test_digits_need_no_full_rows():
    conditions = Rises((A, B)), Rises((B, C))
    assert texts(conditions, (1, 2, 3, 0), Digits(3), range(1, 4), closed=[D])[0] == (
        "The rule for r1c1 and r1c2 says: “Joined cells differ”. "
        "So r1c1 cannot be 3 and r1c2 cannot be 1."
    )


def test_a_rule_may_keep_notes():
    assert texts(
        [Count((A,), 0, unit=word("the corner"))], (0, 1, 0, 0), closed=[C, D], rule=Noted
    ) == [
        "The corner allows no shaded cells, so r1c1 is unshaded. It follows that r1c2 is shaded, "
        "and the pair has its cell in place 2."
    ]
