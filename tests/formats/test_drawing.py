"""From marks to meaning, whichever editor drew them."""

from dataclasses import replace

import pytest

from gridpress.formats import Hints, find_format
from gridpress.formats.drawing.codes import code_arrows
from gridpress.formats.drawing.meaning import Drawing, puzzle_of
from gridpress.formats.drawing.tagline import rules_text
from gridpress.kinds.clues.numbers import number_text
from gridpress.kinds.walls import wall_mark
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About, Code
from gridpress.model.sheet import Fill, Role, Ruling, Text
from gridpress.puzzles import genre_of
from gridpress.puzzles.sheets import sheet_of
from support import EXAMPLES


def sample(name):
    text = (EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8")
    ((_, puzzle),) = find_format("yaml").read(text, Hints())
    return replace(puzzle, codes=())


COURT, DOUBLE = sample("smullyanic-5x5"), sample("doppelganger-4x4")
SHADE = Fill(cells=((0, 0),))


def drawn(puzzle, *more, title=None, prose=None, **fields):
    sheet = sheet_of(puzzle)
    marks = (*(replace(mark, clue=None) for mark in sheet.marks), *more)
    return Drawing(replace(sheet, marks=marks), About(title=title, prose=prose), **fields)


def answer_of(puzzle, solution):
    return tuple(genre_of(puzzle).answer.draw(puzzle, solution))


@pytest.mark.parametrize(
    ("fields", "genre", "stated"),
    [
        ({}, None, False),
        ({"title": "A Smullyanic Dynasty"}, COURT.genre, False),
        ({"title": "Smullyan meets Sudoku"}, None, False),
        ({"title": "Sudoku", "tags": ("smullyan",)}, COURT.genre, False),
        ({"title": "Sudoku", "prose": "gridpress: genre=smullyan"}, COURT.genre, True),
        ({"prose": "Mind the twist.\ngridpress: genre=smullyan"}, COURT.genre, False),
    ],
)
def test_where_the_genre_comes_from(fields, genre, stated):
    puzzle = puzzle_of(drawn(COURT, **fields), Hints())
    assert (puzzle.genre, puzzle.stated) == (genre, stated)
    assert (puzzle.clues, len(puzzle.unclaimed)) == ((COURT.clues, 0) if genre else ((), 25))


def test_a_wrong_guess_leaves_a_drawing_but_a_wrong_hint_is_an_error():
    drawing = drawn(COURT, title="Not a Sudoku")
    puzzle = puzzle_of(drawing, Hints())
    assert puzzle.genre is None
    assert "does not read as Sudoku" in puzzle.remarks[0]
    with pytest.raises(InputError):
        puzzle_of(drawing, Hints(genre="sudoku"))


def test_the_tag_line_carries_meaning_and_clues_come_from_the_drawing():
    text = rules_text(DOUBLE)
    assert text.splitlines()[-1] == (
        "gridpress: genre=sudoku; rules=doppelganger; "
        "outside=skyscrapers+numbered-rooms; lines=triangular-product"
    )
    edited = puzzle_of(drawn(DOUBLE, number_text((-1, 2), 3), prose=text), Hints())
    (added,) = set(edited.clues) - set(DOUBLE.clues)
    assert (added.place, added.rules) == ("r0c3", ("skyscrapers", "numbered-rooms"))


def test_a_sentence_added_to_our_rules_is_kept_and_a_strange_field_is_a_doubt():
    puzzle = puzzle_of(drawn(COURT, prose=f"{rules_text(COURT)}; wrap=yes\nNo corners."), Hints())
    assert puzzle.about.prose.endswith("No corners.")
    assert puzzle.unknown == ("'wrap' in the gridpress line",)


def test_read_as_overrides_the_tag_line_and_may_name_places():
    read_as = {"outside": ("skyscrapers",), "outside@r5c1": ("numbered-rooms",)}
    puzzle = puzzle_of(drawn(DOUBLE, prose=rules_text(DOUBLE)), Hints(read_as=read_as))
    rules = {clue.place: clue.rules for clue in puzzle.of_kind("outside")}
    assert rules == {"r5c1": ("numbered-rooms",), "r4c5": ("skyscrapers",)}


def test_one_named_rule_reads_its_kind_but_two_need_read_as():
    rules = ("triangular-product", "skyscrapers", "numbered-rooms")
    puzzle = puzzle_of(drawn(DOUBLE), Hints(genre="sudoku", rules=rules))
    assert puzzle.of_kind("line") == DOUBLE.of_kind("line")
    assert [mark.role for mark in puzzle.unclaimed] == ["number", "number"]


def test_decoration_is_kept_and_stays_decoration():
    drawing = drawn(COURT, SHADE)
    assert puzzle_of(drawing, Hints(genre="smullyan")).unclaimed == (SHADE,)
    puzzle = puzzle_of(drawing, Hints(genre="smullyan", read_as={"shading": ("decoration",)}))
    assert (puzzle.understood, puzzle.decoration) == (True, (SHADE,))
    assert puzzle_of(drawn(puzzle, prose=rules_text(puzzle)), Hints()) == puzzle


@pytest.mark.parametrize(
    ("genre", "read_as", "cause"),
    [
        ("sudoku", {"outsde": ("skyscrapers",)}, "did you mean 'outside'"),
        ("sudoku", {"outside": ("skyscraprs",)}, "did you mean 'skyscrapers'"),
        ("sudoku", {"lines": ("skyscrapers",)}, "does not read these"),
        (None, {"outside": ("skyscrapers",)}, "needs a genre"),
    ],
)
def test_bad_read_as(genre, read_as, cause):
    with pytest.raises(InputError, match=cause):
        puzzle_of(drawn(DOUBLE), Hints(genre=genre, read_as=read_as))


def test_a_retraced_frame_says_nothing_but_inner_walls_and_holes_do():
    frame, inner = wall_mark(((-1, 0), (0, 0))), wall_mark(((0, 0), (0, 1)))
    hints = Hints(genre="smullyan")
    assert puzzle_of(drawn(COURT, frame, inner), hints).unclaimed == (inner,)
    holed = replace(COURT, ruling=Ruling(holes=frozenset({(1, 1)})))
    assert "r2c2" in puzzle_of(drawn(holed), hints).unknown[0]


@pytest.mark.parametrize("puzzle", [COURT, DOUBLE], ids=["shading", "digits"])
def test_a_finished_answer_layer_is_a_solution_and_scribbles_are_not(puzzle):
    marks, prose = answer_of(puzzle, puzzle.solution), rules_text(puzzle)
    assert puzzle_of(drawn(puzzle, prose=prose, answer=marks), Hints()).solution == puzzle.solution
    scribbled = puzzle_of(drawn(puzzle, prose=prose, answer=marks[:2]), Hints())
    assert scribbled.solution is None
    assert "answer layer" in scribbled.remarks[0]


@pytest.mark.parametrize(("puzzle", "field"), [(COURT, "check"), (DOUBLE, "answer")])
def test_a_wrong_claim_is_kept_for_the_verifier_to_report(puzzle, field):
    wrong = puzzle.solution[::-1]
    drawing = drawn(puzzle, prose=rules_text(puzzle), **{field: answer_of(puzzle, wrong)})
    assert puzzle_of(drawing, Hints()).solution == wrong


def test_only_arrows_that_point_into_the_grid_are_codes():
    row, column = code_arrows([Code("row", 1), Code("column", 4)], ())
    slanted = replace(column, angle=45)
    puzzle = puzzle_of(drawn(COURT, row, slanted), Hints(genre="smullyan"))
    assert (puzzle.codes, puzzle.unclaimed) == ((Code("row", 1),), (slanted,))
    assert "row 2" in puzzle.remarks[0]


def test_letters_beside_the_arrows_give_the_order_of_the_code():
    codes = (Code("column", 4), Code("row", 1))
    a = Text(role=Role.CORNER_TEXT, at=(4.25, -0.75), text="A")
    b = Text(role=Role.CORNER_TEXT, at=(-0.75, 1.25), text="B")
    puzzle = puzzle_of(drawn(COURT, b, a, *code_arrows(codes, ())), Hints(genre="smullyan"))
    assert (puzzle.codes, puzzle.understood) == (codes, True)
