"""Hybrids in files, links, pages and walkthroughs."""

import json
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from gridpress import api
from gridpress.explain.walkthrough import explain
from gridpress.formats import FORMATS
from gridpress.formats.base import Hints
from gridpress.formats.drawing.meaning import Drawing, puzzle_of
from gridpress.formats.writing import write
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About
from gridpress.model.sheet import Sheet
from gridpress.model.turn import turns
from gridpress.puzzles import genre_of, normalise
from gridpress.puzzles.likeness import likeness, turned
from gridpress.puzzles.wording import wording_of
from hybrids.hybrid_boards import FILLED, sudoku

FOLDER = Path(__file__).parent / "puzzles"
NAMES = sorted(path.stem for path in FOLDER.glob("*.yaml"))
ARROW = "{rule: region-arrows, pointing: %s, cells: r2c2}"
DIGITS = "solution: |\n  1234\n  3412\n  2143\n  4321"


@cache
def solved(name):
    puzzle = api.load(FOLDER / f"{name}.yaml")
    proof = api.verify(puzzle)
    assert proof.verdict == "unique"
    return replace(puzzle, solution=proof.solution)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("target", FORMATS)
def test_a_format_gives_it_back_or_names_the_loss(name, target):
    puzzle = solved(name)
    try:
        text, losses = write(puzzle, target)
    except api.InputError:
        assert target not in ("yaml", "penpa", "sudokupad")
        return
    if target in ("yaml", "penpa", "sudokupad"):
        assert not [loss for loss in losses if loss.serious]
    if not any(loss.serious for loss in losses):
        back = api.load_text(text)
        assert (back.rules, back.clues) == (puzzle.rules, puzzle.clues)
        stored = back.solution or ()
        assert stored == puzzle.solution[: len(stored)]
        assert target != "yaml" or stored == puzzle.solution


@pytest.mark.parametrize(
    ("name", "key"),
    [("yin-yang", "shaded"), ("doublers", "doublers"), ("chaos", "regions"), ("loop", "loop")],
)
def test_json_has_a_key_for_each_layer(name, key):
    puzzle = solved(name)
    answer = genre_of(puzzle).answer
    data = json.loads(json.dumps(answer.to_json(puzzle, puzzle.solution)))
    assert list(data) == ["digits", key]
    assert answer.from_json(puzzle, data) == puzzle.solution


@pytest.mark.parametrize("name", ["snake", "yin-yang"])
def test_a_walkthrough_decides_every_layer(name):
    puzzle = solved(name)
    steps = explain(puzzle).steps
    decided = {key: value for step in steps for key, value in step.decides.items()}
    genre = genre_of(puzzle)
    spots = [(layer, spot) for layer in genre.layers for spot in layer.spots(puzzle)]
    each = zip(spots, puzzle.solution, strict=True)
    assert decided == {at.spot_key(s, puzzle): at.value_key(v, puzzle) for (at, s), v in each}


def test_a_black_pearl_is_said_to_be_outside():
    text = " ".join(step.text for step in explain(solved("sheep")).steps)
    assert "is outside the loop, which must take an even number" in text
    assert "is inside the loop" not in text


@pytest.mark.parametrize("name", ["chaos", "sheep", "signposts", "snake"])
def test_it_is_the_same_puzzle_when_turned(name):
    puzzle = solved(name)
    assert likeness(turned(puzzle, [*turns(puzzle.grid)][-1])) == likeness(puzzle)


def test_stored_digits_alone_are_checked():
    puzzle = solved("yin-yang")
    digits = puzzle.solution[:36]
    assert api.verify(normalise(replace(puzzle, solution=digits))).verdict == "unique"
    assert api.verify(normalise(replace(puzzle, solution=digits[::-1]))).verdict == "mismatch"
    assert len(sudoku("rules: [snake]", FILLED, DIGITS).solution) == 16


def test_one_set_of_digits_with_two_shadings_is_not_unique():
    assert api.verify(sudoku("rules: [yin-yang]", FILLED, DIGITS)).verdict == "multiple"


def test_swapped_colours_are_one_answer_only_where_no_rule_tells_them_apart():
    shading = "\n  ####\n  #..#\n  #.##\n  #..."
    blind = sudoku("rules: [yin-yang]", FILLED, DIGITS + shading)
    assert "Leave the top left cell unshaded" in " ".join(wording_of(blind).lines())
    assert blind.solution[16:21] == (0, 0, 0, 0, 0)
    seeing = sudoku("rules: [yin-yang]", FILLED, "shaded: [r1c1]", DIGITS + shading)
    assert "top left" not in " ".join(wording_of(seeing).lines())
    assert seeing.solution[16:21] == (1, 1, 1, 1, 1)


def test_a_layer_comes_with_a_rule_a_clue_or_its_own_key():
    plain = sudoku(
        "layers: [shading]", FILLED, "cages: [{rule: shaded-sum, sum: 3, cells: r1c1 r1c2}]"
    )
    assert plain == sudoku(FILLED, "cages: [{rule: shaded-sum, sum: 3, cells: r1c1 r1c2}]")
    assert sudoku("rules: [no-2x2]", FILLED).rules == ("shading", "no-pools")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["layers: [snakes]"], "unknown layer"),
        (["rules: [doublers, negators]"], "cannot go together"),
        (["rules: [chaos, loop]"], "cannot go together"),
        (["rules: [chaos, doublers]"], "cannot go with"),
        (["rules: [chaos]", f"cell-arrows: [{ARROW % 'up'}, {ARROW % 'left'}]"], "listed twice"),
        (["rules: [chaos]", f"cell-arrows: [{ARROW % 'north'}]"], "needs 'pointing'"),
        (["circles: [r2c2, {rule: neighbour-sum, cells: r2c2}]"], "only one rule"),
        (["rules: [pearls]"], "does not fit Sudoku"),
        (["rules: [doublers]", "outside: [{rule: x-sum, left: 3 . . .}]"], "no agreed meaning"),
        (["rules: [halvers]", "lines: [{rule: renban, cells: r1c1 r1c2}]"], "no agreed meaning"),
        (["rules: [halvers]", "lines: [{rule: parity, cells: r1c1 r1c2}]"], "no agreed meaning"),
    ],
)
def test_what_has_no_meaning_is_refused(lines, cause):
    with pytest.raises(api.InputError, match=cause):
        sudoku("size: 4", *lines)


@pytest.mark.parametrize("rule", ["killer, sum: 8", "equal-sum-cage"])
def test_values_may_repeat_in_a_cage_whose_digits_do_not(rule):
    cages = (f"{{rule: {rule}, cells: r{row}c1 r{row}c2}}" for row in (1, 3))
    puzzle = sudoku("size: 4", "rules: [doublers]", f"cages: [{', '.join(cages)}]")
    text = wording_of(puzzle).items[-1].text
    assert text.startswith("No digit repeats") and text.endswith("values, which may repeat.")


def test_a_genre_does_not_borrow_its_own_rule():
    with pytest.raises(api.InputError, match="Nurikabe has the rule no-pools already"):
        api.load_text("genre: nurikabe\nsize: 3\nrules: [no-2x2]")


def test_an_editors_tag_adds_no_layer():
    drawing = Drawing(Sheet(Grid.of(4, 4), ()), About(), tags=("classic", "loop"))
    puzzle = puzzle_of(drawing, Hints(genre="sudoku"))
    assert not puzzle.rules


def test_generating_is_refused():
    with pytest.raises(api.InputError, match="not yet generated"):
        list(api.generate("sudoku", size=6, rules=["doublers"]))


def test_a_plain_puzzle_does_not_wait_for_them():
    code = (
        "import sys; from gridpress import api; "
        "api.load_text('genre: sudoku\\nsize: 4\\nrules: [anti-king]'); "
        "sys.exit('gridpress.rules.hybrids.table' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_clue_of_a_kind_that_comes_with_a_layer_brings_that_layer():
    arrows = "cell-arrows: [{rule: region-arrows, pointing: up, cells: r2c2}]"
    assert sudoku("size: 4", arrows) == sudoku("size: 4", "rules: [chaos]", arrows)


@pytest.mark.parametrize(
    ("clue", "advice"),
    [
        ("cell-arrows: [{pointing: up, cells: r2c2}]", "a 'rule': shaded-ahead, region-arrows"),
        ("cell-arrows: [{rule: region-arows, cells: r2c2}]", "did you mean 'region-arrows'"),
        ("borders: [r1c1 r1c2]", "add chaos-construction under 'rules'"),
        ("shaded: [r1c1]", "add shading under 'rules'"),
    ],
)
def test_a_clue_that_lacks_its_rule_is_told_what_to_add(clue, advice):
    with pytest.raises(api.InputError, match=advice):
        sudoku("size: 4", clue)
