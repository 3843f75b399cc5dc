"""The traps of Tents, and the ways in which people type it."""

import pytest

from gridpress.api import InputError, load_text, verify

LABELLED = "genre: tents\ncolumns: 1 0 1 0\nrows: 1 0 1\ngrid: |\n  . T . .\n  . . . .\n  . . . T\n"
GRID = ". T . .\n. . . .\n. . . T"


def tents(*rows):
    return load_text("\n".join(rows), genre="tents")


def test_a_tree_beside_each_tent_and_equal_totals_are_not_enough():
    # The numbers allow only r1c1, r1c3 and r3c2, of which the first two share one tree.
    puzzle = tents("top: 1 1 1", "left: 2 0 1", ". T .", ". . .", "T . T")
    assert verify(puzzle).verdict == "none"


def test_a_ring_that_pairs_off_in_two_ways_is_one_answer():
    assert verify(tents(". T .", "T . T", ". T .")).verdict == "unique"


def test_totals_that_disagree_need_no_search():
    trees = [" ".join("T" if r % 3 == c % 3 == 1 else "." for c in range(30)) for r in range(30)]
    puzzle = tents("left: " + " ".join(["3"] * 30), *trees)
    assert verify(puzzle, timeout=5).verdict == "none"


@pytest.mark.parametrize(
    "text",
    [
        "genre: tents\nbottom: [1, 0, 1, 0]\nright: [1, 0, 1]\ngrid: [. T . ., . . . ., . . . T]",
        f"columns: 1 0 1 0\nrows: 1 0 1\n{GRID}",
        f"{GRID}\nbottom: 1 0 1 0\nright: 1 0 1",
        "  1 0 1 0\n1 . T . .\n0 . . . .\n1 . . . T",
        ". 1 0 1 0\n1 . T . .\n0 . . . .\n1 . . . T",
        ",1,0,1,0\n1,,T,,\n0,,,,\n1,,,,T",
        ".T.. 1\n.... 0\n...T 1\n1 0 1 0",
        ". T . . | 1\n. . . . | 0\n. . . T | 1\n--------\n1 0 1 0",
        "3 4\n1 0 1 0\n1 0 1\n- x - -\n- - - -\n- - - x",
        "begin\npuzzle zeltlager\nrows 3\ncols 4\nclabels\n1 0 1 0\nrlabels\n1 0 1\nproblem\n"
        "- x - -\n- - - -\n- - - x\nsolution\no x - -\n- - - -\n- - o x\nend",
    ],
)
def test_the_numbers_may_be_typed_on_any_side(text):
    assert tents(text).clues == load_text(LABELLED).clues


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  1 0 1\n1 . T . .\n0 . . . .\n1 . . . T", "3 cells"),
        ("  1 0 1 0\n1 . T . .\n0 . . . .\n. . . T", "line 4 has 3 cells"),
        ("  1 O 1 0\n1 . T . .\n0 . . . .\n1 . . . T", "'O'"),
        ("2 1 0 1 0\n1 . T . .\n0 . . . .\n1 . . . T", "corner"),
        (f"top: 1 0 1 0\nbottom: 2 . . .\n{GRID}", "column 1"),
    ],
)
def test_a_slip_among_the_numbers_is_reported(text, cause):
    with pytest.raises(InputError, match=cause):
        tents(text)


def test_a_margin_may_be_blank():
    puzzle = load_text(LABELLED.replace("rows: 1 0 1", "rows: . . ."))
    assert len(puzzle.of_kind("line count")) == 4


def test_a_typed_solution_may_show_the_trees():
    puzzle = load_text(LABELLED + "solution: |\n  A T . .\n  . . . .\n  . . A T\n")
    assert puzzle.solution == verify(load_text(LABELLED)).solutions[0]
