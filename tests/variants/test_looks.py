"""Every variant rule survives YAML and Penpa+, and lines can be told apart on paper."""

from dataclasses import replace

import pytest

from gridpress.formats.drawing.claims import claim
from gridpress.formats.writing import write
from gridpress.kinds.clues.lines import LINES, points_of
from gridpress.model.sheet import Line
from gridpress.puzzles import GENRES
from gridpress.puzzles.sheets import sample_of
from solve.boards import cells
from variants.variant_rows import ROWS, read


@pytest.mark.parametrize("form", ["yaml", "penpa"])
@pytest.mark.parametrize("name", ROWS)
def test_nothing_is_lost(name, form):
    assert write(read(ROWS[name].yaml, ROWS[name].side), form)[1] == ()


def test_what_penpa_cannot_draw_is_a_named_loss():
    _, losses = write(read("arrows: [{from: r1c1 r1c2, cells: r1c2 r2c3}]"), "penpa")
    assert any(loss.serious and "arrow" in loss.what for loss in losses)


def test_no_two_rules_share_a_legend():
    rules = GENRES["sudoku"].variants
    samples = [sample for rule in rules if (sample := sample_of(rule))]
    assert len(set(samples)) == len(samples)
    assert all(sample_of(rule) for rule in rules if rule.reads is LINES)


@pytest.mark.parametrize(
    "strokes",
    [("r1c1 r1c2", "r1c2 r1c3", "r1c2 r2c2"), ("r1c1 r1c2 r1c3", "r1c3 r2c3 r3c3")],
    ids=["forked", "joined"],
)
def test_a_whole_line_is_not_guessed_from_pieces(strokes):
    marks = tuple(Line(points=points_of(cells(each)), cells=cells(each)) for each in strokes)
    drawing = replace(read(""), unclaimed=marks)
    assert claim(drawing, {"lines": ("renban",)}).unclaimed == marks
    assert not claim(drawing, {"lines": ("whispers",)}).unclaimed
