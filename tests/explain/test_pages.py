from dataclasses import replace

import pytest

from explain.solved import walkthrough_of
from gridpress.book.walkthrough import pages, scenes
from gridpress.draw.box import Run, flatten
from gridpress.explain import explain
from gridpress.templates.template import load
from support import EXAMPLES, example


@pytest.mark.parametrize("name", ["smullyanic-5x5", "doppelganger-4x4"])
def test_a_small_example_skips_nothing(name):
    puzzle = example(name)
    walkthrough = explain(puzzle)
    story = scenes.story_of(walkthrough)
    told = [text for scene in story.scenes for _, text in scene.texts]
    assert told == [step.text for step in walkthrough.steps]
    last = story.scenes[-1].known
    assert tuple(last[cell] for cell in puzzle.grid.cells) == puzzle.solution


@pytest.mark.parametrize("name", ["hitori-6x6", "masyu-7x7", "slitherlink-6x6", "sudoku-9x9"])
def test_pages_keep_to_the_type_area_and_the_floors(name):
    t = load("classic")
    t = replace(t, kit=replace(t.kit, floor_type=7.5, floor_line=0.9))
    story = scenes.story_of(walkthrough_of(EXAMPLES / f"{name}.yaml"))
    for block in pages.blocks(story, t):
        assert block.box.height <= t.height
        for x, _, ink in flatten(block.box):
            if isinstance(ink, Run):
                assert ink.size >= 7.5
                assert -1 <= x + ink.at[0] <= t.width
            elif ink.stroke:
                assert ink.stroke.width >= 0.9


def test_a_long_solve_keeps_its_hardest_step_and_says_that_it_is_cut(monkeypatch):
    monkeypatch.setattr(scenes, "MOST_SCENES", 1)
    walkthrough = explain(example("doppelganger-4x4"))
    story = scenes.story_of(walkthrough)
    hardest = max(walkthrough.steps, key=lambda told: told.step.deduction.weight)
    assert hardest.text in [text for scene in story.scenes for _, text in scene.texts]
    key = pages.blocks(story, load("page"))[0].box
    assert f"takes {story.steps} steps" in "".join(ink.text for _, _, ink in flatten(key))
