"""What people type and draw unprompted: each is read rightly, refused, or bars the proof."""

from dataclasses import replace
from functools import cache

import pytest

from gridpress import api
from gridpress.model.sheet import WHITE, Fill, Line, Pen, Role, Shape, Weight
from gridpress.puzzles import GENRES

LATER = [name for name, genre in GENRES.items() if genre.since > 1]


@cache
def example(name):
    return replace(api.load_text(GENRES[name].example_file), codes=())


@pytest.mark.parametrize("label", ["", "Solution\n", "Answer:\n", "solution:\n\n"])
@pytest.mark.parametrize("name", LATER)
def test_an_answer_may_follow_a_titled_grid(name, label):
    puzzle = example(name)
    solution = api.verify(puzzle).solution
    _, *lines = api.convert(puzzle, "text").text.splitlines()
    body = "\n".join(sorted(lines, key=lambda line: not line.startswith("# stars")))
    answer = api.to_text(puzzle, solution)
    read = api.load_text(f"{GENRES[name].title}\n{body}\n\n{label}{answer}\n")
    assert (read.clues, read.solution) == (puzzle.clues, solution)


def test_a_second_puzzle_is_not_taken_for_an_answer():
    entries = api.read_text("Hashi\n1.1\n...\n...\n\n2.2\n...\n...\n")
    assert [entry.puzzle.solution for entry in entries] == [None, None]


def test_a_titled_nonogram_may_have_each_list_on_one_line():
    puzzle = api.load_text("Nonogram\nrows: 2, 1\ncolumns: 2, 1\n")
    assert api.verify(puzzle).solution == (1, 1, 1, 0)


def test_a_guessed_sudoku_says_what_its_title_names():
    puzzle = api.load_text("Hashi\n2..3\n....\n....\n1..2\n")
    assert puzzle.genre == "sudoku"
    assert "add the line genre: hashi" in puzzle.remarks[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("yajilin\ngrid: |\n  0>..\n  0>..", "'>' is not a clue"),
        ("star-battle\nstars: two\nsize: 4", "'two' is not a whole number"),
    ],
)
def test_a_slip_that_would_change_the_puzzle_is_refused(text, cause):
    with pytest.raises(api.InputError, match=cause):
        api.load_text(f"genre: {text}\n")


def test_a_puzzle_with_nothing_to_decide_has_an_empty_walkthrough():
    explanation = api.explain(api.load_text("genre: yajilin\ngrid: '? ?'"), diagrams=True)
    assert not explanation.steps
    assert api.walkthrough_pdf([explanation]).startswith(b"%PDF")


def grey(cell):
    return Fill(cells=(cell,), colour="#cccccc")


def circle(row, col):
    return Shape(at=(col + 0.5, row + 0.5), cells=((row, col),), width=0.8, height=0.8, fill=WHITE)


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("yajilin", grey((1, 1))),
        ("yajilin", grey((0, 2))),
        ("kakuro", grey((1, 2))),
        ("hashi", grey((0, 0))),
        ("shikaku", circle(1, 1)),
        ("shikaku", circle(0, 0)),
        ("nonogram", Line(role=Role.WALL, points=((0, 1), (1, 1)), pen=Pen(width=Weight.HEAVY))),
    ],
)
def test_a_mark_that_is_not_the_drawings_style_bars_the_proof(name, mark):
    puzzle = example(name)
    link = api.convert(replace(puzzle, unclaimed=(mark,)), "penpa", allow_loss=True).text
    read = api.load(link)
    assert read.clues == puzzle.clues
    assert api.verify(read).verdict == "unverified"


def test_a_third_number_on_the_size_line_is_not_taken_for_a_fleet():
    with pytest.raises(api.InputError, match="line 1 has 3 cells"):
        api.load_text("4 4 3\n" + ". . . .\n" * 4, genre="battleships")
