"""`read-as` gives a rule its number, as in `whispers:4`."""

import pytest

from gridpress import api

PUZZLE = """
genre: sudoku
size: 6
lines: [{rule: renban, cells: r1c1 r1c2 r2c3}]
white-dots: [r4c1 r4c2, {cells: r5c1 r5c2, value: 3}]
"""


def numbers(puzzle):
    return [(clue.rules, clue.value) for clue in puzzle.clues if clue.rules]


def written(form):
    return api.convert(api.load_text(PUZZLE), form).text


@pytest.mark.parametrize("form", ["yaml", "penpa", "sudokupad"])
def test_a_number_goes_to_the_clues_that_show_none(form):
    read_as = {"lines": "whispers:2", "white-dots": "difference:2"}
    assert numbers(api.load_text(written(form), read_as=read_as)) == [
        (("whispers",), 2),
        (("difference",), 2),
        (("difference",), 3),
    ]


def test_a_file_may_give_the_number():
    puzzle = api.load_text(f"source: {written('penpa')}\nread-as: {{lines@purple: whispers:2}}")
    assert numbers(puzzle)[0] == (("whispers",), 2)


@pytest.mark.parametrize(
    ("meaning", "cause"),
    [
        ("renban:4", "renban takes no number"),
        ("whispers:four", "needs a whole number"),
        ("whispers:", "needs a whole number"),
        (["whispers:2", "whispers:3"], "must share it"),
    ],
)
def test_a_number_that_cannot_apply_is_refused(meaning, cause):
    with pytest.raises(api.InputError, match=cause):
        api.load_text(PUZZLE, read_as={"lines": meaning})
