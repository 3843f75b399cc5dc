from dataclasses import replace

import pytest

from explain.solved import walkthrough_of
from gridpress.book.walkthrough import diagrams, pages
from gridpress.draw.box import Run, flatten
from gridpress.explain import explain
from gridpress.templates.template import load
from support import EXAMPLES, example


@pytest.mark.parametrize("name", ["smullyanic-5x5", "doppelganger-4x4"])
def test_a_small_example_skips_nothing(name):
    puzzle = example(name)
    walkthrough = explain(puzzle)
    illustrated = diagrams.illustrate(walkthrough)
    told = [text for diagram in illustrated.diagrams for _, text in diagram.texts]
    assert told == [step.text for step in walkthrough.steps]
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


def test_a_long_solve_keeps_its_hardest_step_and_says_that_it_is_cut(monkeypatch):
    monkeypatch.setattr(diagrams, "MOST_DIAGRAMS", 1)
    walkthrough = explain(example("doppelganger-4x4"))
    illustrated = diagrams.illustrate(walkthrough)
    hardest = max(walkthrough.steps, key=lambda told: told.step.deduction.weight)
    assert hardest.text in [text for diagram in illustrated.diagrams for _, text in diagram.texts]
    key = pages.blocks(illustrated, load("page"))[0].box
    assert f"takes {illustrated.steps} steps" in "".join(ink.text for _, _, ink in flatten(key))
