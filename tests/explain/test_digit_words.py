"""The words for digit puzzles are specific and true, and the told path has no idle steps."""

import re
from functools import cache

import pytest

from explain.solved import walkthrough_of
from gridpress.api import load, verify
from gridpress.explain import explain, grade
from gridpress.explain.digit_wording import xy_wing
from gridpress.explain.path import SolvingPath
from gridpress.explain.toolkit import notebook_of
from gridpress.model.clock import Clock
from gridpress.model.grid import cell_name
from gridpress.model.reasoning import Scene, mask_of
from gridpress.puzzles import GENRES
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.latin.units import Fixed
from support import EXAMPLES, OUR_FILES, example

FILES = [
    path
    for path in OUR_FILES
    if path.stem != "doppelganger-9x9" and load(path).genre in ("sudoku", "skyscrapers")
]
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
CELL, DIGITS = r"r\d+c\d+", r"\d+(?:(?:, | or | and )\d+\b)*"


@cache
def told(path):
    walkthrough = walkthrough_of(path)
    notebook = walkthrough.notebook
    keys = (notebook.notes[s].key if s in notebook.notes else cell_name(s) for s in notebook.spots)
    spots = {key: number for number, key in enumerate(keys)}
    return notebook, spots, [(told.step, told.text) for told in walkthrough.deductions]


def digits(text):
    return mask_of(map(int, re.findall(r"\d+", text)))


def test_every_rule_has_its_own_words():
    """A rule without a demand must do no more than give digits or forbid repeats."""
    genres = GENRES["sudoku"], GENRES["skyscrapers"]
    unspoken = {rule.name for genre in genres for rule in (*genre.rules, *genre.variants)}
    for path in FILES:
        notebook = told(path)[0]
        for part in notebook.premises:
            unspoken.discard(part.rule.name)
            if not isinstance(part.condition, Distinct | Fixed):
                demand = Scene(notebook, [part], notebook.start, ()).demand
                assert demand.key != "rule.says"
                assert not re.search(r"None|[{}]|  | $", str(demand))
    assert not unspoken


def test_a_new_rule_is_told_by_its_sentence(monkeypatch):
    notebook = told(EXAMPLES / "sudoku-thermo-6x6.yaml")[0]
    part = next(part for part in notebook.premises if part.rule.name == "thermometer")
    monkeypatch.setattr(part.rule, "demands", "")
    demand = Scene(notebook, [part], notebook.start, ()).demand
    assert "says: “Digits rise along a thermometer" in str(demand)


@each_file
def test_conclusions_and_premises_match_the_candidates(path):
    notebook, spots, steps = told(path)
    checked = 0
    for step, text in steps:
        assert text.endswith(".") and not re.search(r"None|  | [.,;]|\.\.", text), text
        for premises in re.findall(r"Since (.*?), it follows", text):
            for cell, said in re.findall(rf"({CELL}) is ({DIGITS})", premises):
                assert step.before[spots[cell]] == digits(said), text
        for ending in re.findall(r"(?:So|follows that|that means|shows that) ([^.]*)\.$", text):
            for cell, verb, said in re.findall(
                rf"({CELL}) (is|are each|cannot be) ({DIGITS})", ending
            ):
                left = step.before[spots[cell]] & ~dict(step.deduction.strikes)[spots[cell]]
                assert not left & digits(said) if verb == "cannot be" else left == digits(said), (
                    text
                )
                checked += 1
        for value, unit, cell in re.findall(
            rf"only place for an? (\d+) in (.*?) is ({CELL})", text
        ):
            (part,) = step.deduction.premises
            assert str(part.condition.unit) == unit
            assert [s for s in part.spots if step.before[s] & digits(value)] == [spots[cell]], text
            checked += 1
        for value, cells in re.findall(rf"because of the (\d+)s? at ((?:{CELL}|, | and )+)", text):
            assert all(step.before[spots[c]] == digits(value) for c in re.findall(CELL, cells))
        if not step.deduction.chain:
            stated = re.sub(r"(just when|or else)[^.]*", "", text.lower())
            for unit, said in re.findall(rf"((?:row|column|box) \d) lacks ({DIGITS})", stated):
                assert notebook.truth[spots[f"lacking from {unit}"]] & digits(said), text
    assert checked


@each_file
def test_a_list_of_fillings_has_the_true_one(path):
    notebook, _, steps = told(path)
    for step, text in steps:
        for ways in re.findall(r"read ([-\d, or]+)", text):
            spots = dict.fromkeys(spot for part in step.deduction.premises for spot in part.spots)
            true = "-".join(str(notebook.truth[spot].bit_length() - 1) for spot in spots)
            assert true in re.findall(r"[-\d]+", ways), text


def test_doppelganger_is_told_as_a_solver_would():
    text = " ".join(text for _, text in told(EXAMPLES / "doppelganger-4x4.yaml")[2])
    for words in ("would point at itself", "meet in the 0 at", "so it lacks 1"):
        assert words in text


def test_an_xy_wing_is_named():
    notebook, spots, _ = told(EXAMPLES / "sudoku-9x9.yaml")
    masks = list(notebook.start)
    for cell, candidates in {"r1c1": "1 2", "r1c5": "1 3", "r5c1": "2 3"}.items():
        masks[spots[cell]] = digits(candidates)
    groups = tuple(part for part in notebook.premises if isinstance(part.condition, Distinct))

    def words(target):
        scene = Scene(notebook, groups, masks, ((spots[target], digits("3")),))
        return " ".join(each.sentence({}) for each in xy_wing(scene))

    assert words("r5c5") == (
        "XY-wing: r1c1 is 1 or 2. If it is 1, r1c5 is 3; if it is 2, r5c1 is 3. "
        "Either way, r5c5 cannot be 3."
    )
    assert not words("r5c6")


def test_trimming_shortens_the_walkthrough_and_leaves_the_grade():
    puzzle = example("doppelganger-4x4")
    whole = list(SolvingPath(notebook_of(puzzle, verify(puzzle).solution), Clock()).steps())
    walkthrough = explain(puzzle)
    assert len(walkthrough.deductions) < len(whole)
    assert walkthrough.grade == grade(puzzle)


@each_file
def test_every_told_step_does_something(path):
    for step, text in told(path)[2]:
        assert step.decided or step.before != step.after, text
