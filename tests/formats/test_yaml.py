from dataclasses import replace

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from formats.strategies import ANY_CHARACTER
from gridpress import api
from gridpress.formats import FORMATS, Hints, read, read_text, write
from gridpress.formats.yaml.clues import placed_clues, write_clues
from gridpress.formats.yaml.nodes import document
from gridpress.kinds.clues.lines import Lines
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About, Code, Puzzle
from gridpress.model.sheet import Fill, Line, Outline, Pen, Role, Ruling, Shape, Text, Weight
from gridpress.puzzles.sheets import sheet_of
from support import EXAMPLES

DYNASTY = "genre: smullyan\ngrid: |\n  1 . ?\n  . 0 2\n"
SUDOKU = "genre: sudoku\nsize: 4\n"


def puzzle(text, **hints):
    (entry,) = read_text(text, "p.yaml", Hints(**hints))
    assert entry.error is None
    return entry.puzzle


def survives(original):
    text, losses = write(original, "yaml")
    return puzzle(text) == original and not losses


def test_a_grid_is_read_cell_by_cell():
    found = puzzle(DYNASTY)
    assert (found.genre, found.grid, found.stated) == ("smullyanic-dynasty", Grid(2, 3), True)
    assert {c.place: c.value for c in found.clues} == {
        "r1c1": 1,
        "r1c3": None,
        "r2c2": 0,
        "r2c3": 2,
    }


def test_outside_clues_face_their_lines():
    (entry,) = read(str(EXAMPLES / "doppelganger-4x4.yaml"))
    assert {(c.cells[0], c.cells[-1], c.value) for c in entry.puzzle.of_kind("outside")} == {
        ((3, 0), (0, 0), 2),
        ((3, 3), (3, 0), 2),
    }
    assert entry.puzzle.codes == (Code("row", 1),)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_examples_survive(path):
    assert all(survives(entry.puzzle) for entry in read(str(path)))


@pytest.mark.parametrize(
    "text",
    [
        "genre: smullyan\ngrid: |\n  1.?\n  .02\n",
        "Genre: Smullyanic Dynasty\nGRID: |\n\t1\t.\t?\n\n\t.\t0\t2\n",
        "genre: smullyan\ngrid: |\n  1,,?\n  ;0;2\n",
        f"```yaml\n{DYNASTY}```\n",
        DYNASTY.replace(" ", "\xa0"),
        "%YAML 1.1\n---\ngenre: smullyan\nsize: 2x3\ngrid: ['1 . ?', [., 0, 2]]\n...\n",
        '{"genre": "smullyan", "grid": "1 . ?\\n. 0 2"}',
    ],
)
def test_other_spellings_give_the_same_puzzle(text):
    assert puzzle(text) == puzzle(DYNASTY)


def test_scalars_stay_text():
    about = puzzle(DYNASTY + "title: No\nauthor: 0123\ndate: 2020-01-02").about
    assert about == About("No", "0123", "2020-01-02")


@given(st.text(ANY_CHARACTER, min_size=1).filter(lambda text: not text.endswith("\n")))
def test_any_title_survives(title):
    assert survives(replace(puzzle(DYNASTY), about=About(title=title)))


def test_regions_are_the_boxes_unless_stated():
    assert len(puzzle(SUDOKU).of_kind("region")) == 4
    latin = puzzle(SUDOKU + "regions: none")
    jigsaw = puzzle("genre: sudoku\nregions: |\n  aaab\n  cabb\n  ccdb\n  cddd")
    assert latin.clues == ()
    assert jigsaw.clues[0].cells == ((0, 0), (0, 1), (0, 2), (1, 1))
    assert survives(latin) and survives(jigsaw)


def test_a_narrow_grid_keeps_its_long_numbers():
    narrow = puzzle("genre: smullyan\nsize: 2x1\ngrid: |\n  10\n  11")
    assert [clue.value for clue in narrow.clues] == [10, 11]
    assert survives(narrow)


def test_unexplained_marks_survive():
    marks = (
        Fill(cells=((0, 0),), colour="#ff0000"),
        Line(points=((0.5, 0.5), (1 / 3, -2)), pen=None, fill="#000000", head=0.2),
        Outline(cells=((0, 0), (0, 1)), pen=Pen()),
        Shape(at=(1, 1), width=0.5, height=1e-7, pen=Pen(width=Weight.HEAVY, dash=(0, 0.1))),
        Text(at=(-1.5, 0.5), cells=((0, -2),), text="none", bold=True, role=Role.CORNER_TEXT),
    )
    extras = {"unclaimed": marks, "unknown": ("a hidden cage",), "decoration": marks[:2]}
    ruling = Ruling("none", dots=True, holes=frozenset({(1, 1)}))
    assert survives(replace(puzzle(DYNASTY), ruling=ruling, **extras))
    assert survives(Puzzle(None, Grid(2, 3), ruling=Ruling(), **extras))


def test_a_saved_drawing_can_be_given_its_genre_later():
    drawing = Puzzle(None, Grid(2, 3), unclaimed=sheet_of(puzzle(DYNASTY)).marks)
    assert puzzle(write(drawing, "yaml")[0], genre="smullyan") == puzzle(DYNASTY)


class Novel(Lines):
    name = key = "novel"
    value_key = "sum"


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("12", Clue("novel", (), 12)),
        ("[r1c1 r1c2]", Clue("novel", ((0, 0), (0, 1)))),
        ("[{sum: 10, cells: r2c1}]", Clue("novel", ((1, 0),), 10)),
        ("[{sum: [1, 2], rule: x, from: r0c1}]", Clue("novel", (), (1, 2), ("x",), ((-1, 0),))),
        ("[{sum: black, cells: [r1c1]}]", Clue("novel", ((0, 0),), "black")),
    ],
)
def test_a_new_clue_kind_needs_no_new_code(text, clue):
    kind, grid = Novel(), Grid(2, 2)
    assert [found for found, _ in placed_clues(document(text), kind, grid)] == [clue]
    written = yaml.safe_dump(write_clues([clue], kind, grid))
    assert [found for found, _ in placed_clues(document(written), kind, grid)] == [clue]


BOMB = "genre: &a0 [x, x]\n" + "".join(f"k{n}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (DYNASTY + "titel: x", 5, "did you mean 'title'"),
        (DYNASTY + "grid: 1", 5, "already set on line 2"),
        (DYNASTY + "  1 2\n", 5, "row 3 has 2 cells"),
        (DYNASTY + "  1 2 x\n", 5, "r3c3: 'x' is not a clue"),
        (DYNASTY + "lines: [r1c1 r1c2]", 5, "no use for 'lines'"),
        (DYNASTY + "\t1 2 3", 5, "indented with a tab"),
        (DYNASTY + "size: 3", 2, "has 2 rows"),
        (DYNASTY + "title: a: b", 5, "not valid YAML"),
        (DYNASTY + "title: \x07", 5, "U+0007"),
        (DYNASTY + "solution: '#..'", 5, "solution has 1 rows"),
        (DYNASTY + "unclaimed: [{mark: text, at: [nan, 1], text: x}]", 5, "not a number"),
        (DYNASTY.replace("|", ""), 2, "put | after the colon"),
        ("size: 4\ngenre: sudoko", 2, "did you mean 'sudoku'"),
        ("genre: sudoku\nsize: 101", 2, "100x100"),
        ("grid: 1", 1, "needs a 'genre:'"),
        (SUDOKU + "rules: doppleganger", 3, "did you mean 'doppelganger'"),
        (SUDOKU + "solution-code: diagonal", 3, "not a solution code"),
        (SUDOKU + "read-as: {outsde: skyscrapers}", 3, "did you mean 'outside'"),
        (SUDOKU + "outside:\n- rule: skyscrapers\n  top: 1 2", 5, "top has 2 cells"),
        (SUDOKU + "lines:\n- r1c1 r1c2\n- r1c1 r5c1", 5, "r5c1 is outside"),
        ("title: x\npuzzles: []", 1, "gridpress build"),
        ("genre: " + "[" * 50 + "]" * 50, 1, "nested"),
        (BOMB, 16, "aliases"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_errors_name_the_line_and_the_cause(text, line, words):
    (entry,) = read_text(text, "p.yaml")
    assert words in entry.error.cause
    assert entry.error.place == f"p.yaml:{line}"


def test_a_broken_document_hides_no_other():
    text = FORMATS["yaml"].join([DYNASTY, "genre: 'open", SUDOKU])
    entries = list(read_text(text, "p.yaml"))
    assert [entry.error is None for entry in entries] == [True, False, True]
    assert [entries[0].source, entries[2].source] == ["p.yaml:1", "p.yaml:8"]


def test_a_source_gains_meaning_and_is_counted_as_read(tmp_path):
    inner, outer = tmp_path / "inner.yaml", tmp_path / "outer.yaml"
    inner.write_text(SUDOKU + "author: A\ntitle: Old\noutside: [{top: 2 . . .}]")
    outer.write_text("source: inner.yaml\ntitle: New\nread-as: {outside: skyscrapers}")
    (entry,) = read(str(outer))
    assert entry.puzzle.about == About("New", "A")
    assert [clue.value for clue in entry.puzzle.read_by("skyscrapers")] == [2]
    assert entry.files == (outer, inner)


def test_a_circle_of_sources_is_an_error(tmp_path):
    (tmp_path / "a.yaml").write_text("source: a.yaml")
    (entry,) = read(str(tmp_path / "a.yaml"))
    assert "circle" in entry.error.cause


@given(st.data())
def test_a_damaged_file_never_raises(data):
    text = (EXAMPLES / "doppelganger-4x4.yaml").read_text()
    at = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.text("[]{}:,-|*&!#?09 \nrc²", max_size=4))
    entries = list(read_text(text[:at] + patch + text[at + data.draw(st.integers(0, 9)) :], "p"))
    assert entries and all((entry.puzzle is None) != (entry.error is None) for entry in entries)


@pytest.mark.parametrize(
    ("said", "remarks"),
    [
        ("nurikabe", ("the input says Nurikabe, but it was read as Cave",)),
        ("corral", ()),
        ("grotto", ()),
    ],
)
def test_a_genre_that_the_user_overrules_is_remarked_on(said, remarks):
    puzzle = api.load_text(f"genre: {said}\ngrid: |\n  2 .\n  . .\n", genre="cave")
    assert (puzzle.genre, puzzle.remarks) == ("cave", remarks)
