"""The words for digit puzzles are specific and true, and the told path has no idle steps."""

import re
from functools import cache

import pytest

from explain.solved import walkthrough_of
from gridpress.api import load, verify
from gridpress.explain import explain, grade
from gridpress.explain.board import Board, mask_of
from gridpress.explain.path import Path
from gridpress.explain.steps import Deduction, Step
from gridpress.explain.words.digits import DigitTeller
from gridpress.explain.words.digits.demands import DEMANDS, demand
from gridpress.explain.words.digits.named import xy_wing
from gridpress.model.clock import Clock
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
    teller = DigitTeller(walkthrough.board)
    spots = {teller.key(spot): spot for spot in range(len(walkthrough.board.spots))}
    return walkthrough.board, spots, [(t.step, teller.text(t.step)) for t in walkthrough.steps]


def digits(text):
    return mask_of(map(int, re.findall(r"\d+", text)))


def test_every_rule_has_its_own_words():
    """A rule without a demand must do no more than give digits or forbid repeats."""
    genres = GENRES["sudoku"], GENRES["skyscrapers"]
    unspoken = {rule.name for genre in genres for rule in (*genre.rules, *genre.variants)}
    for path in FILES:
        board = told(path)[0]
        for part in board.parts:
            unspoken.discard(part.rule.name)
            if not isinstance(part.condition, Distinct | Fixed):
                assert part.rule.name in DEMANDS
                assert not re.search(r"None|[{}]|  | $", demand(part, board.puzzle, "box"))
    assert not unspoken


def test_a_new_rule_is_told_by_its_sentence(monkeypatch):
    board = told(EXAMPLES / "sudoku-thermo-6x6.yaml")[0]
    part = next(part for part in board.parts if part.rule.name == "thermometer")
    monkeypatch.delitem(DEMANDS, "thermometer")
    assert "“Digits rise along a thermometer" in demand(part, board.puzzle, "box")


@each_file
def test_conclusions_and_premises_match_the_candidates(path):
    board, spots, steps = told(path)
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
            (part,) = step.deduction.parts
            assert part.condition.unit == unit
            assert [s for s in part.spots if step.before[s] & digits(value)] == [spots[cell]], text
            checked += 1
        for value, cells in re.findall(rf"because of the (\d+)s? at ((?:{CELL}|, | and )+)", text):
            assert all(step.before[spots[c]] == digits(value) for c in re.findall(CELL, cells))
        if not step.deduction.chain:
            for unit, said in re.findall(
                rf"((?:row|column|box) \d) lacks ({DIGITS})", text.lower()
            ):
                assert board.truth[spots[f"lacking from {unit}"]] & digits(said), text
    assert checked


@each_file
def test_a_list_of_fillings_has_the_true_one(path):
    board, _, steps = told(path)
    for step, text in steps:
        for ways in re.findall(r"read ([-\d, or]+)", text):
            spots = dict.fromkeys(spot for part in step.deduction.parts for spot in part.spots)
            true = "-".join(str(board.truth[spot].bit_length() - 1) for spot in spots)
            assert true in re.findall(r"[-\d]+", ways), text


def test_doppelganger_is_told_as_a_solver_would():
    text = " ".join(text for _, text in told(EXAMPLES / "doppelganger-4x4.yaml")[2])
    for words in ("would hide all the rest", "means no 2 in the line", "so it lacks 2"):
        assert words in text


def test_an_xy_wing_is_named():
    board, spots, _ = told(EXAMPLES / "sudoku-9x9.yaml")
    masks = list(board.start)
    for cell, candidates in {"r1c1": "1 2", "r1c5": "1 3", "r5c1": "2 3"}.items():
        masks[spots[cell]] = digits(candidates)
    groups = tuple(part for part in board.parts if isinstance(part.condition, Distinct))

    def words(target):
        found = Deduction("supposition", 5, ((spots[target], digits("3")),), groups)
        return xy_wing(DigitTeller(board).names, Step(found, masks, masks, (), (), ()))

    assert words("r5c5") == (
        "XY-wing: r1c1 is 1 or 2. If it is 1, r1c5 is 3; if it is 2, r5c1 is 3. "
        "Either way, r5c5 cannot be 3."
    )
    assert not words("r5c6")


def test_trimming_shortens_the_telling_and_leaves_the_grade():
    puzzle = example("doppelganger-4x4")
    whole = list(Path(Board(puzzle, verify(puzzle).solution), Clock()).steps())
    walkthrough = explain(puzzle)
    assert len(walkthrough.steps) < len(whole)
    assert walkthrough.grade == grade(puzzle)


@each_file
def test_every_told_step_does_something(path):
    for step, text in told(path)[2]:
        assert step.decided or step.before != step.after, text
