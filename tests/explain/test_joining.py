"""A joined step says what its deductions say, and each of them can still be checked alone."""

import pytest

from explain.solved import each_puzzle, walkthrough_of
from gridpress import api
from support import EXAMPLES


@each_puzzle
def test_a_step_is_the_sum_of_its_deductions(source):
    for told in walkthrough_of(source).steps:
        parts, masks = told.parts, tuple(told.step.before)
        for part in parts:
            assert tuple(part.step.before) == masks
            masks = tuple(part.step.after)
        assert masks == tuple(told.step.after)
        assert [*told.decides] == [spot for part in parts for spot in part.decides]
        assert {*told.removes} == {spot for p in parts for spot in p.removes} - {*told.decides}
        assert {*told.clues} == {clue for part in parts for clue in part.clues}
        assert told.technique == max(parts, key=lambda p: p.step.deduction.weight).technique
        assert told.text.startswith(parts[0].text)


@each_puzzle
def test_a_technique_is_told_in_full_when_it_is_first_used(source):
    seen = set()
    for told in walkthrough_of(source).steps:
        for part in told.parts:
            assert part.technique in seen or part.sentences[-1] in told.sentences
            seen.add(part.technique)


@each_puzzle
def test_a_joined_step_is_no_longer_than_its_deductions(source):
    for told in walkthrough_of(source).steps:
        lead_ins = 40 * len(told.parts[1:2])  # such as "Then, in turn:"
        assert len(told.text) <= sum(len(part.text) + 1 for part in told.parts) + lead_ins


def test_a_run_of_singles_names_every_digit_and_its_unit():
    walkthrough = walkthrough_of(EXAMPLES / "sudoku-9x9.yaml")
    assert len(walkthrough.steps) <= 10 < len(walkthrough.deductions)
    run = walkthrough.steps[1]
    assert len(run.parts) > 2
    for part in run.parts[1:]:
        ((cell, digit),), (unit,) = part.decides.items(), part.step.deduction.premises
        assert f"{cell} is {digit} ({unit.condition.unit})" in run.text


@pytest.mark.parametrize(
    ("rule", "how"),
    [("anti-knight", "a knight’s move"), ("rising-diagonal", "the rising diagonal")],
)
def test_a_variant_rule_that_only_singles_use_is_still_named(rule, how):
    for puzzle in api.generate("sudoku", 6, rules=[rule], difficulty=1, count=3, seed=1, jobs=1):
        assert f"({how})" in " ".join(step.text for step in api.explain(puzzle).steps)


def test_a_second_reason_of_a_deduction_is_told_when_it_is_first_used():
    rows = ". . . . . .|. . 2 . . .|. . . . . 8|. . 3 . . .|. . . 4 . .|. . . . . ."
    grid = "".join(f"  {row}\n" for row in rows.split("|"))
    steps = api.explain(api.load_text(f"genre: nurikabe\ngrid: |\n{grid}")).steps
    assert "only one way to grow" in next(s.text for s in steps if "r4c2" in s.decides)
