"""The traps of Akari, and the ways in which people type it."""

import pytest

from gridpress.api import InputError, load_text, verify


def akari(*rows):
    return load_text("\n".join(rows), genre="akari")


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        (("1x3", ". # ."), "unique"),  # a black cell stops the light
        (("1x3", ". 0 ."), "none"),  # 0 is a clue
        (("1 #", "# ."), "none"),  # and a corner does not count
        (("# #", "# #"), "unique"),
        ((". .", ". ."), "multiple"),
    ],
)
def test_verdicts(rows, verdict):
    assert verify(akari(*rows)).verdict == verdict


@pytest.mark.parametrize(
    "text",
    ["#1..\n....\n..#0", "x 1 - -\n- - - -\n- - x 0", "https://puzz.link/p?lightup/4/3/.bl.0"],
)
def test_a_row_that_starts_with_a_black_cell_is_no_comment(text):
    assert akari(text).clues == akari("# 1 . .", ". . . .", ". . # 0").clues


def test_a_five_is_not_taken_for_a_bare_black_cell():
    with pytest.raises(InputError, match="r1c2: '5' is not a clue"):
        akari(". 5 .", ". . .", ". . .")


def test_a_typed_solution_may_show_the_black_cells():
    puzzle = load_text("genre: akari\ngrid: |\n  . # .\nsolution: |\n  o # o\n")
    assert puzzle.solution == (1, 0, 1)
