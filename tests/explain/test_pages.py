from dataclasses import replace

import pytest

from explain.solved import each_puzzle, walkthrough_of
from explain.truthful import broken, cells_in
from gridpress.book.walkthrough import diagrams, pages, teaching
from gridpress.draw.box import Run, flatten
from gridpress.explain import explain
from gridpress.explain.lessons import lesson_of
from gridpress.templates.template import load
from print.shelf import words
from support import EXAMPLES, example


@pytest.mark.parametrize("name", ["smullyanic-5x5", "doppelganger-4x4"])
def test_a_short_solve_skips_nothing(name, monkeypatch):
    monkeypatch.setattr(teaching, "SHORT", 100_000)
    puzzle = example(name)
    walkthrough = explain(puzzle)
    illustrated = diagrams.illustrate(walkthrough)
    told = [each.sentences for diagram in illustrated.diagrams for each in diagram.stages]
    assert told == [step.sentences for step in walkthrough.steps]
    last = illustrated.diagrams[-1].known
    assert tuple(last[cell] for cell in puzzle.grid.cells) == puzzle.solution


@pytest.mark.parametrize("name", ["hitori-6x6", "masyu-7x7", "slitherlink-6x6", "sudoku-9x9"])
def test_pages_keep_to_the_type_area_and_the_floors(name):
    t = load("classic")
    t = replace(t, kit=replace(t.kit, floor_type=7.5, floor_line=0.9))
    illustrated = diagrams.illustrate(walkthrough_of(EXAMPLES / f"{name}.yaml"))
    for block in pages.blocks(illustrated, t):
        assert block.box.height <= t.height
        for x, _, ink in flatten(block.box):
            if isinstance(ink, Run):
                assert ink.size >= 7.5
                assert -1 <= x + ink.at[0] <= t.width
            elif ink.stroke:
                assert ink.stroke.width >= 0.9


def test_a_long_solve_teaches_each_idea_once_and_draws_the_routine(monkeypatch):
    monkeypatch.setattr(teaching, "SHORT", 0)
    walkthrough = explain(example("sudoku-9x9"))
    illustrated, steps = diagrams.illustrate(walkthrough), walkthrough.steps
    every = [stage for diagram in illustrated.diagrams for stage in diagram.stages]
    assert [index for stage in every for index in stage.steps] == list(range(len(steps)))
    hardest = max(steps, key=teaching.weight_of)
    assert hardest.sentences in [stage.sentences for stage in every]
    lessons = dict.fromkeys(
        filter(None, (lesson_of(step.technique) for step in walkthrough.deductions))
    )
    assert lessons
    assert [lesson for stage in every for lesson in stage.lessons] == list(lessons)
    assert len(illustrated.diagrams[-1].known) == 81
    said = words(block.box for block in pages.blocks(illustrated, load("page")))
    assert f"takes {illustrated.steps} steps" in said
    assert "Easy steps follow" in said
    assert "Boxes are numbered" in said


@each_puzzle
def test_only_routine_is_passed_over_and_an_outline_leads_to_the_same_cells(source, monkeypatch):
    monkeypatch.setattr(teaching, "SHORT", 0)
    monkeypatch.setattr(teaching, "MOST_HARD", 0)
    walkthrough = walkthrough_of(source)
    for stage in teaching.stages(walkthrough):
        steps = [walkthrough.steps[index] for index in stage.steps]
        if not stage.sentences:
            found = [part.step.deduction for step in steps for part in step.parts]
            assert all(each.weight < teaching.ROUTINE and not each.chain for each in found)
        elif stage.outline:
            assert not [*broken(stage.sentences)]
            assert cells_in(stage.sentences)
