"""Every genre and rule through every format: it comes back equal, or with a named loss."""

import json
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from gridpress.api import InputError, convert, load
from gridpress.formats import FORMATS, read_text, write
from gridpress.formats.tokens import cell_kinds
from gridpress.kinds.clues.totals import MINES
from gridpress.kinds.layers.cells import Digits
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About, Puzzle
from gridpress.puzzles import GENRES, genre_of, normalise
from support import EXAMPLES, OUR_FILES, example, our_puzzle, run

PLAIN = [
    next(p for p in map(our_puzzle, OUR_FILES) if p.genre == name)
    for name, genre in GENRES.items()
    if name != "sudoku" and genre.since == 1
]
IN_CELLS = [name for name, genre in GENRES.items() if cell_kinds(genre)]

# The formats that must hold every genre, so that "a named loss" cannot excuse everything.
WHOLE = ["yaml", "text", "penpa", "puzzlink", "pzprv3"]


def meaning(puzzle):
    return puzzle.genre, puzzle.grid, puzzle.rules, puzzle.clues, puzzle.understood


def back(text):
    (entry,) = read_text(text, "written")
    assert entry.error is None
    return entry.puzzle


def round_trip(puzzle, name):
    """The puzzle as read back, or None if the format refused it with a reason."""
    try:
        text, losses = convert(puzzle, name)
    except InputError as refusal:
        assert len(refusal.cause) > 20
        return None
    return checked(puzzle, text, losses)


def checked(puzzle, text, losses):
    result, lost = back(text), " ".join(loss.what for loss in losses)
    assert meaning(result) == meaning(puzzle)
    for field in ("title", "author"):
        was, now = ((getattr(each.about, field) or "").split() for each in (puzzle, result))
        assert not was or was == now or field in lost
    assert puzzle.solution in (None, result.solution) or "solution" in lost
    return result


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "sudokupad"])
@pytest.mark.parametrize("path", OUR_FILES, ids=lambda path: path.stem)
def test_every_example(path, name):
    puzzle = our_puzzle(path)
    result = round_trip(puzzle, name)
    if name in ("yaml", "text") or (name == "penpa" and "doppel" in path.stem):
        assert result == puzzle
    elif name in WHOLE and puzzle in PLAIN and not puzzle.of_kind(MINES.name):
        assert result is not None


@pytest.mark.parametrize("path", OUR_FILES, ids=lambda path: path.stem)
def test_sudokupad_holds_every_example(path):
    puzzle = our_puzzle(path)
    text, losses = convert(puzzle, "sudokupad")
    result = checked(puzzle, text, losses)
    assert result == puzzle or "doppel" not in path.stem
    digits = isinstance(genre_of(puzzle).answer, Digits)
    assert [loss.what for loss in losses] == ([] if digits else ["the stored solution"])


@pytest.mark.parametrize(
    "added",
    [
        "rules: [anti-knight, rising-diagonal]",
        "cages: [{sum: 7, cells: r1c1 r1c2}]",
        "little-killers: [{sum: 4, from: r0c3, cells: r1c2}]",
    ],
)
def test_variant_rules_of_another_genre_are_carried_or_named_as_lost(added):
    puzzle = back(f"genre: skyscrapers\nsize: 5\noutside: {{top: . . . 2 4}}\n{added}")
    for name in ("yaml", "text", "penpa", "sudokupad"):
        assert back(convert(puzzle, name).text) == puzzle
    for name in ("puzzlink", "pzprv3", "pzl"):
        text, losses = write(puzzle, name)
        assert losses[0].serious and not back(text).understood


@st.composite
def puzzles(draw):
    genre = GENRES[draw(st.sampled_from(IN_CELLS))]
    side = draw(st.sampled_from([4, 6, 9, 16, 17]))
    digits = genre.answer.name == "digits"
    grid = Grid.of(side, side if digits else draw(st.integers(1, 18)))
    numbers = st.integers(1, side) if digits else st.integers(0, 4) | st.integers(0, 300)
    tokens = numbers.map(str) | st.sampled_from("?wb")
    kind, clues = cell_kinds(genre)[0], []
    for cell, token in draw(
        st.dictionaries(st.sampled_from(grid.cells), tokens, max_size=8)
    ).items():
        try:
            clues.append(Clue(kind.name, (cell,), kind.parse(token)))
        except InputError:
            continue
    clues += [clue for other in genre.clues for clue in other.usual(grid)]
    words = st.sampled_from(
        ["zA", "z", ",", "&amp;", "<b>", "Δ", "🧩", "%2C", ": ", "#", "'", '"', "0"]
    )
    title, author = (draw(st.lists(words, max_size=4).map("".join)).strip() or None for _ in "ab")
    try:
        return normalise(Puzzle(genre.name, grid, tuple(clues), about=About(title, author)))
    except InputError:
        return assume(False)


@pytest.mark.parametrize("name", FORMATS)
@given(puzzle=puzzles())
def test_random_puzzles(puzzle, name):
    result = round_trip(puzzle, name)
    if name in ("yaml", "text", "penpa"):
        assert result == puzzle


@pytest.mark.parametrize("name", FORMATS)
def test_several_puzzles_in_one_output_all_come_back(name, tmp_path):
    first = example("sudoku-9x9")
    second = replace(first, clues=first.clues[1:])
    for number, puzzle in enumerate((first, second)):
        (tmp_path / f"{number}.yaml").write_text(convert(puzzle, "yaml").text)
    status, out, err = run("convert", tmp_path, "--to", name)
    if status:
        assert "one puzzle" in err and not out
    else:
        assert [meaning(e.puzzle) for e in read_text(out, "out")] == [
            meaning(first),
            meaning(second),
        ]


@pytest.mark.parametrize("name", ["yaml", "penpa", "sudokupad", "fpuzzles"])
def test_the_answer_can_be_left_out(name):
    source = EXAMPLES / "sudoku-9x9.yaml"
    assert back(run("convert", source, "--to", name)[1]).solution == load(source).solution
    assert back(run("convert", source, "--to", name, "--no-solution")[1]).solution is None


def test_the_table_of_formats(known_abilities):
    lines = map(json.loads, run("formats", "--json")[1].splitlines())
    holds = {line["format"]: line["holds"] for line in lines}
    assert holds.keys() == FORMATS.keys()
    assert all(holds["yaml"].values())
    assert holds["puzzlink"]["minesweeper"] and not holds["puzzlink"]["mine total"]
    assert holds["fpuzzles"]["cages"] and not holds["fpuzzles"]["doppelganger"]
