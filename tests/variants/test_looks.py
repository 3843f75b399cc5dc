"""Every variant rule survives YAML and Penpa+, and lines can be told apart on paper."""

import pytest

from gridpress.formats.writing import write
from gridpress.kinds.clues.lines import LINES
from gridpress.puzzles import GENRES
from gridpress.puzzles.sheets import sample_of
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
