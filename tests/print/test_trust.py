"""Puzzles that are printed on their setter's word."""

import pytest

from gridpress.book.build import BookError, BuildOptions, build
from print.pdfs import texts
from support import EXAMPLES

PUZZLE = """
genre: sudoku
title: Quiet Corners
prose: Normal sudoku rules apply. The corners are lonely.
unknown: [lonely corners]
grid: |
  1 . . .
  . . . 2
  . . . .
  . 3 . .
"""
SOLUTION = "solution: |\n  1 2 3 4\n  3 4 1 2\n  2 1 4 3\n  4 3 2 1\n"
DRAWING = "genre: none\nsize: 4\ntitle: Bare Board\nprose: Draw a duck.\n"


@pytest.fixture
def built(tmp_path):
    def make(*entries, template="contest"):
        files = {"bare": PUZZLE, "solved": PUZZLE + SOLUTION, "drawing": DRAWING}
        files["small"] = "genre: none\nsize: 3\n"
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(text)
        listed = ", ".join(f"{{{entry}}}" for entry in entries)
        path = tmp_path / "book.yaml"
        path.write_text(f"title: T\ntemplate: {template}\nexample: none\npuzzles: [{listed}]\n")
        made = build(path, BuildOptions(jobs=1, cache=False))
        return {suffix: " ".join(" ".join(texts(pdf)).split()) for suffix, pdf in made.pdfs.items()}

    return make


def test_a_contest_reads_the_code_from_the_setters_solution(built):
    made = built("source: solved.yaml, trust: true, solution-code: row 3")
    assert "2143" in made["-key"]
    assert "Not proved" in made["-key"]
    assert "setter’s solution" in made["-key"]
    for public in (made[""], made["-instructions"]):
        assert "The corners are lonely." in public
        assert "2143" not in public


def test_a_contest_takes_the_setters_code_for_a_mere_drawing(built):
    made = built("source: drawing.yaml, trust: true, code: QUACK, code-reading: Name its call.")
    assert ["QUACK" in made[key] for key in ("", "-instructions", "-key")] == [False, False, True]
    assert "Not proved" in made["-key"]
    for public in (made[""], made["-instructions"]):
        assert "Draw a duck." in public
        assert "Name its call." in public


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("source: bare.yaml, trust: true, solution-code: row 3", "give its 'code:'"),
        ("source: solved.yaml, trust: true, solution-code: row 3, code: 1234", "reads '2143'"),
        ("source: solved.yaml, code: 1234", "add 'trust: true'"),
        ("source: solved.yaml, trust: true, code-reading: Backwards.", "needs its 'code:'"),
        ("source: bare.yaml, trust: true, own-solution: true", "holds no solution"),
        ("source: bare.yaml, trust: true, own-solution: small.yaml", "its grid is 3x3"),
        ("source: bare.yaml, trust: true, own-solution: lost.yaml", "cannot read the solution"),
    ],
)
def test_what_cannot_be_marked_is_refused(built, entry, cause):
    with pytest.raises(BookError, match=cause):
        built(entry)


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ("source: solved.yaml", False),
        ("source: solved.yaml, own-solution: true", True),
        ("source: bare.yaml, own-solution: solved.yaml", True),
    ],
)
def test_a_book_prints_the_setters_solution_only_if_asked(built, entry, shown):
    text = built(f"{entry}, trust: true", template="classic")[""]
    assert ("not proved" in text) == shown
    assert ("Solution on page" in text) == shown
    assert ("Every puzzle whose solution is printed here is proved" in text) != shown


@pytest.mark.parametrize("template", ["classic", "contest"])
@pytest.mark.parametrize(("wish", "kept"), [("", True), ("setter-rules: false", False)])
def test_a_rule_that_the_proof_does_not_need_is_printed_and_warned_of(
    tmp_path, template, wish, kept
):
    sentence = "Even digits act like bishops."
    entry = f"source: {EXAMPLES / 'sudoku-9x9.yaml'}, solution-code: row 2, prose: {sentence}"
    path = tmp_path / "book.yaml"
    path.write_text(f"title: T\ntemplate: {template}\n{wish}\npuzzles: [{{{entry}}}]\n")
    made = build(path, BuildOptions(jobs=1, cache=False))
    assert (sentence in " ".join(" ".join(texts(made.pdf)).split())) == kept
    assert sum("bishops" in warning for warning in made.warnings) == kept
