"""Easy as ABC: the forms that people type, its empty cells, and its one option."""

import pytest

from gridpress import api
from gridpress.puzzles import GENRES

SIDES = "top: . B . .\nleft: . A . B\nright: B . . A\n"
BORDER = ". . B . . .\n. . . . . B\nA . . . . .\n. . . . . .\nB . . . . A\n. . . . . .\n"
LISTS = ". B . .\n. . . .\n. A . B\nB . . A\n"
JANKO = (
    "begin\npuzzle abc-end-view\nsize 4\ndepth 3\n{}clabels\n- b - -\n- - - -\nrlabels\n"
    "- a - b\nb - - a\nsolution\nc - a b\na b c -\n- a b c\nb c - a\nend\n"
)
EXAMPLE = api.load_text(GENRES["easy-as-abc"].example_file)


@pytest.mark.parametrize(
    "text",
    [
        f"genre: easy-as-abc\nsize: 4\nletters: 3\n{SIDES}",
        f"genre: easy-as-abc\nletters: ABC\n{SIDES}",
        f"genre: ABC End View\nsize: 4\nletters: [a, b, c]\n{SIDES}",
        f"Easy as ABC\nletters: A to C\n{SIDES}",
        f"Easy as ABC\nletters: A-C\n{BORDER}",
        f"Easy as ABC\n4 4 3\n{BORDER}",
        f"Easy as ABC\n4 4 3\n{LISTS.lower()}",
        JANKO.format(""),
    ],
)
def test_typed_forms(text):
    puzzle = api.load_text(text)
    assert (puzzle.clues, puzzle.understood) == (EXAMPLE.clues, True)


@pytest.mark.parametrize(
    ("letters", "top", "cause"),
    [
        ("", "A . . .", "does not say which letters"),
        ("letters: 5", "A . . .", "from 2 to 4 letters"),
        ("letters: WORD", "A . . .", "no run of letters from A"),
        ("letters: 3", "D . . .", "the D above column 1 is not a letter from A to C"),
        ("letters: 3", "1 . . .", "'1' is not one of the letters"),
    ],
)
def test_a_slip_is_named(letters, top, cause):
    with pytest.raises(api.InputError, match=cause):
        api.load_text(f"genre: easy-as-abc\nsize: 4\n{letters}\noutside:\n  - top: {top}\n")


def test_an_empty_cell_is_0_in_json_and_skipped_in_a_code():
    answer, solution = GENRES["easy-as-abc"].answer, api.verify(EXAMPLE).solution
    assert answer.to_json(EXAMPLE, solution)[0] == [3, 0, 1, 2]
    assert answer.code(EXAMPLE, solution, EXAMPLE.codes[0]) == "ABC"
    assert api.load_text(JANKO.format("")).solution == solution


def test_no_variant_takes_an_empty_cell_for_a_digit():
    assert [rule.name for rule in GENRES["easy-as-abc"].variants] == ["diagonals"]


def test_janko_diagonals_bind():
    puzzle = api.load_text(JANKO.format("options diagonals\n"))
    assert puzzle.rules == ("diagonals",)
    assert api.verify(puzzle).verdict == "none"


def test_a_file_of_puzzlink_may_hold_a_solvers_marks():
    text = api.convert(EXAMPLE, "pzprv3").text.replace("1 . . . .", "1 + - . .")
    assert "+ -" in text
    assert api.load_text(text).clues == EXAMPLE.clues


def test_the_walkthrough_speaks_of_letters():
    text = " ".join(step.text for step in api.explain(EXAMPLE).steps)
    assert "so it is empty" in text
    assert "digit" not in text and " 0" not in text


@pytest.mark.parametrize(("size", "words"), [(4, "2 to 4 letters, not 1"), (1, "too small")])
def test_a_single_letter_is_refused(size, words):
    with pytest.raises(api.InputError, match=words):
        api.load_text(f"genre: easy-as-abc\nsize: {size}\nletters: A\n")
