"""Overlapping grids, jigsaw and Windoku by name, and letters for digits."""

import json
from dataclasses import replace

import pypdfium2
import pytest

from gridpress import api
from gridpress.explain import explain
from gridpress.explain.patterns import Patterns
from gridpress.explain.toolkit import Toolkit, notebook_of
from gridpress.formats import FORMATS
from gridpress.formats.drawing.tagline import our_words
from gridpress.formats.writing import write
from gridpress.generate.batch import batch_for
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.overlap import NAMED, OverlappingGrids
from gridpress.model.puzzle import Code
from gridpress.model.turn import turns
from gridpress.puzzles import genre_of, violations
from gridpress.puzzles.likeness import likeness, turned
from gridpress.puzzles.wording import wording_of
from gridpress.solve import verify

SMALL = "4x4 at r1c1 r3c3"
WORDOKU = "genre: sudoku\nletters: WORD\ngrid: |\n  W...\n  ...o\n  ..D.\n  .R..\n"


def made(**options):
    (puzzle,) = api.generate("sudoku", seed=1, **options)
    return puzzle


def sudoku(text):
    return api.load_text(f"genre: sudoku\n{text}")


def test_published_samurai_are_proved(corpus):
    for line in (corpus / "genres" / "samurai.jsonl").read_text().splitlines():
        record = json.loads(line)
        puzzle = api.load_text(record["text"], genre="samurai")
        answer, rows = genre_of(puzzle).answer, record["solution_text"].splitlines()[1:]
        published = [[int(token) for token in row.replace("-", "0").split()] for row in rows]
        proof = verify(puzzle)
        assert proof.verdict == "unique"
        assert answer.to_json(puzzle, proof.solution) == published


def test_a_row_binds_within_one_grid_only():
    def verdict(row):
        rows = "".join(f"  {each}\n" for each in ("....xx", "....xx", row, "......"))
        return verify(sudoku(f"layout: {SMALL}\ngrid: |\n{rows}  xx....\n  xx....")).verdict

    assert verdict("1....1") == "multiple"
    assert verdict("1..1..") == verdict("..1..1") == "none"


def test_a_layout_has_one_spelling():
    twin = sudoku("layout: twin")
    assert sudoku("layout: {side: 9, grids: [r7c7, r1c1]}") == twin
    assert sudoku("layout: 9x9 at r1c1, r7c7") == twin
    assert [str(OverlappingGrids.parse(name)) for name in NAMED] == list(NAMED)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("layout: samuri", "samurai"),
        ("layout: samurai\nsize: 9", "needs 21x21 cells"),
        ("layout: 9x9 at r1c1 r6c6", "whole boxes"),
        ("layout: 9x9 at r1c1 r10c10", "not joined"),
        ("layout: 9x9 at r2c1 r8c7", "row 1"),
        ("layout: butterfly\nrules: [rising-diagonal]", "not supported on overlapping"),
        ("layout: twin\ncages: [{sum: 3, cells: r1c9 r1c10}]", "r1c10 is in none of the grids"),
        (f"layout: {SMALL}\ngrid: |\n  5.....\n" + "  ......\n" * 5, "from 1 to 4"),
        (f"layout: {SMALL}\ngrid: |\n  x.....\n" + "  ......\n" * 5, "r1c1"),
        ("layout: jigsaw\nsize: 9", "map of its regions"),
        ("layout: windoku\nsize: 6", "square boxes"),
        ("letters: WOOD\nsize: 4", "O twice"),
        ("letters: WORDS\nsize: 4", "5 letters"),
        ("letters: WORD\nsize: 4\ncages: [{sum: 3, cells: r1c1 r1c2}]", "needs numbers"),
        ("letters: WORD\ngrid: |\n  1...\n  ....\n  ....\n  ....", "not one of the letters"),
    ],
)
def test_what_has_no_meaning_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        sudoku(text)


@pytest.mark.parametrize("key", ["layout: windoku", "layout: " + SMALL, "letters: ABCDEF"])
def test_other_genres_refuse_the_keys(key):
    with pytest.raises(InputError, match="Skyscrapers"):
        api.load_text(f"genre: skyscrapers\nsize: 6\n{key}")


@pytest.mark.parametrize(
    "options",
    [
        {"layout": "samurai", "difficulty": 1},
        {"layout": "4x4 at r1c1 r1c3"},
        {"layout": SMALL, "letters": "OXEN"},
        {"letters": "WORD"},
        {"letters": "012A"},
    ],
    ids=str,
)
def test_a_format_gives_it_back_or_says_what_is_lost(options):
    puzzle = made(**options)
    for name, each in FORMATS.items():
        if puzzle.overlap and not each.layouts:
            with pytest.raises(InputError, match="overlapping"):
                write(puzzle, name)
        elif name != "sudokuwiki" and (each.layouts or name != "opensudoku"):
            text, losses = write(puzzle, name)
            lost = [loss.what.partition(" (")[0] for loss in losses if loss.serious]
            assert lost == ([] if each.layouts else ["the letters"]), name
            back = api.load_text(text)
            assert back.understood and back.clues == puzzle.clues
            assert back.solution == puzzle.solution or not each.layouts


def test_turned_grids_are_alike_but_other_grids_are_not():
    puzzle = made(layout=SMALL)
    assert {likeness(turned(puzzle, turn)) for turn in turns(puzzle.grid)} == {likeness(puzzle)}
    butterfly = sudoku("layout: butterfly")
    assert likeness(butterfly) != likeness(replace(butterfly, overlap=None))


def test_the_rules_say_where_grids_lie_if_the_outline_does_not():
    assert "r4c4" in " ".join(wording_of(sudoku("layout: butterfly")).lines())
    assert wording_of(sudoku("layout: samurai")).lines()[:2] == [
        "Write a digit from 1 to 9 in every cell.",
        "1. The board is made of five overlapping 9×9 grids. "
        "No digit repeats in a row or column of any one grid.",
    ]


def test_steps_name_their_grids():
    text = " ".join(step.text for step in explain(made(layout=SMALL)).steps)
    assert "of the top-left grid" in text and "of the bottom-right grid" in text


def test_two_rows_that_share_cells_make_no_fish():
    """One digit in a shared cell would serve both."""
    puzzle = sudoku(f"layout: {SMALL}")
    notebook = notebook_of(puzzle, verify(puzzle).solutions[0])
    masks = list(notebook.start)
    for col in (0, 1, 4, 5):
        masks[notebook.index[2, col]] &= ~2
    assert Patterns(Toolkit(notebook, Clock())).fish(masks, 2) is None


def test_letters_are_written_wherever_digits_would_be():
    puzzle = api.load_text(WORDOKU)
    answer, solution = genre_of(puzzle).answer, verify(puzzle).solution
    assert answer.to_text(puzzle, solution)[0] == "W O R D"
    assert answer.code(puzzle, solution, Code("row", 1)) == "RDWO"
    assert answer.from_json(puzzle, rows := answer.to_json(puzzle, solution)) == solution
    assert rows[0] == [1, 2, 3, 4]
    assert wording_of(puzzle).goal == "Write one of the letters D, O, R or W in every cell."
    assert "an O in box 1 is r1c2, because of the O at r2c4" in explain(puzzle).steps[1].text
    assert api.load_text("letters: WORD\nW...\n...O\n..D.\n.R..") == replace(puzzle)


def test_a_title_that_looks_like_a_new_label_stays_a_title():
    puzzle = api.load_text("Layout: two to a page\n1...\n...2\n..4.\n.3..")
    assert puzzle.about.title == "Layout: two to a page"


def test_a_wordoku_hides_its_word():
    puzzle = made(letters="planet")
    rows = [row.split() for row in genre_of(puzzle).answer.to_text(puzzle, puzzle.solution)]
    assert "PLANET" in map("".join, (*rows, *zip(*rows, strict=True)))
    assert puzzle.letters == "AELNPT"


@pytest.mark.parametrize("side", [5, 6, 7, 9])
def test_a_jigsaw_has_whole_regions_that_turn_into_each_other(side):
    puzzle = made(size=side, rules=["jigsaw"])
    regions = {frozenset(clue.cells) for clue in puzzle.of_kind("region")}
    assert [[*map(len, puzzle.grid.areas(region))] for region in regions] == [[side]] * side
    assert regions == {frozenset((side - 1 - r, side - 1 - c) for r, c in x) for x in regions}
    assert not violations(puzzle, puzzle.solution)


def test_windoku_is_four_extra_regions():
    windows = sudoku("layout: windoku\nsize: 9").read_by("extra-region")
    assert [clue.place for clue in windows] == ["r2c2", "r2c6", "r6c2", "r6c6"]
    assert made(layout="windoku").read_by("extra-region") == windows


def test_a_run_has_one_name_however_its_layout_is_asked_for():
    assert batch_for("sudoku", 9, rules=["Jigsaw"]) == batch_for("sudoku", layout="jigsaw")
    assert batch_for("sudoku", 9, layout="samurai").name == "sudoku-21x21-samurai-seed-0"
    assert batch_for("sudoku", 9).name == "sudoku-9x9-seed-0"
    with pytest.raises(InputError, match="needs numbers"):
        batch_for("sudoku", letters="WORD", rules=["killer"])


def test_the_code_and_the_pencil_marks_of_a_wordoku_are_called_letters(monkeypatch):
    monkeypatch.setattr("gridpress.explain.joining.MOST_JOINED", 1)  # so that a diagram has gaps
    puzzle = replace(
        made(letters="WORD"), codes=api.load_text(WORDOKU + "solution-code: row 1").codes
    )
    assert "Give the letters in order" in our_words(puzzle)
    pages = pypdfium2.PdfDocument(api.walkthrough_pdf([api.explain(puzzle, diagrams=True)]))
    text = " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)
    assert "Small letters" in text and "digit" not in text
