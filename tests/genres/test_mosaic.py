"""Mosaic's counting, and its puzzles from pictures."""

from io import BytesIO

import pytest
from PIL import Image

from gridpress import api
from gridpress.generate.attempts import attempt
from gridpress.generate.setters import check
from gridpress.generate.spec import Spec
from gridpress.model.grid import Grid

HEART = [".##.##.", "#######", "#######", "#######", ".#####.", "..###..", "...#..."]


def spec_of(rows, **options):
    levels = bytes(0 if each == "#" else 255 for each in "".join(rows))
    Image.frombytes("L", (len(rows[0]), len(rows)), levels).save(file := BytesIO(), "PNG")
    return Spec("mosaic", Grid.of(len(rows), len(rows[0])), picture=file.getvalue(), **options)


def made(spec):
    return next(filter(None, (attempt(spec, number, 60) for number in range(20))))


def test_a_number_counts_its_own_cell():
    puzzle = api.load_text(". . .\n. 9 .\n. . .\n", genre="mosaic")
    assert api.verify(puzzle).solution == (1,) * 9


def test_the_answer_is_the_picture():
    assert "".join(".#"[value] for value in made(spec_of(HEART)).solution) == "".join(HEART)


def test_a_picture_that_no_numbers_can_pin_down_is_changed_and_says_where():
    puzzle = made(spec_of(["#.", "#.", "#."]))
    assert api.verify(puzzle).verdict == "unique"
    assert "was changed" in puzzle.about.notes


def test_a_picture_too_hard_for_the_stars_is_refused_at_once():
    with pytest.raises(api.InputError, match="takes 2 stars"):
        check(spec_of(HEART, difficulty=1))
