"""A layer draws a walkthrough's unfinished answer, with no help from the book."""

import pytest

from conformance.examples import solved_example
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.grid import Grid
from gridpress.model.layer import Layer, Stacked
from gridpress.model.progress import Progress
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, GREY, Fill, Line, Shape, Text
from gridpress.puzzles import GENRES

PUZZLE = Puzzle(None, Grid.of(3, 3))
OLD, NEW, UNUSED = ((0, 0), (0, 1)), ((2, 0), (2, 1)), ((1, 1), (1, 2))


def test_by_default_old_lines_fade_and_an_unused_edge_is_crossed():
    progress = Progress({OLD: 1, NEW: 1, UNUSED: 0}, {NEW: 2})
    new, old, *cross = Layer.draw_progress(THROUGH_CELLS, PUZZLE, progress)
    assert (new.pen.colour, {y for _, y in new.points}) == (BLACK, {2.5})
    assert (old.pen.colour, {y for _, y in old.points}) == (GREY, {0.5})
    middles = [[sum(both) / 2 for both in zip(*line.points, strict=True)] for line in cross]
    assert middles == [pytest.approx([2, 1.5])] * 2


def test_each_of_several_layers_draws_its_own_part():
    both = Stacked([Shading(), THROUGH_CELLS])
    progress = Progress({(1, 0): 1, (2, 2): 0, NEW: 1}, {(1, 0): 4, NEW: 5})
    fill, tag, dot, line = both.draw_progress(PUZZLE, progress)
    assert [type(mark) for mark in (fill, tag, dot, line)] == [Fill, Text, Shape, Line]
    assert (fill.cells, tag.text, dot.at) == (((1, 0),), "4", (2.5, 2.5))
    keys = [message.key for message in both.legend(progress)]
    assert keys == ["walk-numbers", "walk-shading", "walk-loop"]


@pytest.mark.parametrize("genre", GENRES)
def test_a_diagram_gives_away_nothing_that_is_not_known(genre):
    puzzle, answer = solved_example(genre), GENRES[genre].answer
    assert not list(answer.draw_progress(puzzle, Progress()))
    known = dict(zip(answer.spots(puzzle), puzzle.solution, strict=True))
    assert list(answer.draw_progress(puzzle, Progress(known)))
