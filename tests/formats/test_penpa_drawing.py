"""Penpa+ drawings keep their look: on paper, and through a conversion."""

import json

import pytest

from gridpress.draw.box import flatten
from gridpress.draw.paint import Extent, Kit, paint
from gridpress.draw.palette import PARTS, VARIANTS
from gridpress.draw.pictures import moved
from gridpress.draw.plain import plain
from gridpress.formats import Hints, find_format
from gridpress.formats.penpa import styles
from gridpress.formats.penpa.layers import colour_of
from gridpress.formats.penpa.link import pack
from gridpress.model.errors import InputError
from gridpress.model.sheet import BLACK, LIGHT, WHITE, Line, Text, Weight
from gridpress.puzzles.sheets import sheet_of

A, B, C = 16, 17, 18  # the top row of a 3x3 board
CORNER = 49  # added to a cell, the point at its bottom right


def link(layers, colours=None, turn=0, mirror=1, entered=None, switch="1"):
    lines = [
        f"square,3,3,38,{turn},{mirror},1,152,152,24,24",
        "[0,0,0,0]",
        '["1","2","1"]~"surface"~["",1]',
        json.dumps(layers),
        json.dumps(entered or {}),
        "[16,1,1,5,1,1,5,1,1]",
        *[""] * 7,
        switch,
        json.dumps(colours or {}),
    ]
    return pack(lines, None)


def read(text, name="penpa", **hints):
    ((_, result),) = find_format(name).read(text, Hints(**hints))
    if isinstance(result, InputError):
        raise result
    return result


def marks(*arguments, **options):
    return sheet_of(read(link(*arguments, **options))).marks


def assert_converts(puzzle):
    for name in ("penpa", "yaml"):
        back = read(find_format(name).write(puzzle), name)
        assert set(sheet_of(back).marks) == set(sheet_of(puzzle).marks), name
        assert back.ruling == puzzle.ruling


@pytest.mark.parametrize("family", [*VARIANTS, *PARTS, *styles.ARROWS])
def test_every_family_draws_and_converts(family):
    first, second = ([1, 0, 0, 0], [0, 1, 1, 0]) if family in PARTS else (1, 1)
    layers = {"symbol": {A: [first, family, 1], C: [second, family, 2]}}
    puzzle = read(link(layers, {"symbol": {C: "#123456"}}))
    assert not puzzle.remarks
    assert len(plain(puzzle.unclaimed)) >= 2
    assert_converts(puzzle)


@pytest.mark.parametrize("style", [1, 3, 5, 6, 7, 11])
def test_every_kind_of_text_converts(style):
    entries = [("12", "1"), ("3_6", "2"), ("113", "4"), ("123", "5"), ("ab", "6"), ("7", "10")]
    entries += [([1, 0, 1, 0, 0, 0, 0, 0, 1], "7"), ("two\nlong lines", "8"), ("WIDE", "1")]
    cells = [A + 7 * row + col for row in range(3) for col in range(3)]
    numbers = {c: [text, style, kind] for c, (text, kind) in zip(cells, entries, strict=True)}
    numbers[CORNER + A] = ["12", style, "4", "D"]
    puzzle = read(link({"number": numbers, "numberS": {8 * 49 + 4 * A + 3: ["9", style]}}))
    assert sum(isinstance(mark, Text) for mark in puzzle.unclaimed) == 11
    assert_converts(puzzle)


@pytest.mark.parametrize(
    ("layer", "content", "chosen"),
    [
        *(("line", {f"{A},{B}": style}, {f"{A},{B}": "#f0a"}) for style in styles.PENS),
        ("surface", {A: 1}, {A: "rgb(255, 0, 170)"}),
        ("surface", {A: [1, 2]}, {A: [None, "#f0a"]}),
        ("cage", {"260,261": 10}, {"260,261": "#f0a"}),
        *((name, [[], [A, B, 24]], [None, "#FF00AA"]) for name in styles.PATHS),
    ],
)
def test_marks_keep_their_custom_colour(layer, content, chosen):
    puzzle = read(link({layer: content}, {layer: chosen}))
    assert "#ff00aa" in repr(puzzle.unclaimed)
    assert "#ff00aa" not in repr(marks({layer: content}, {layer: chosen}, switch="0"))
    assert_converts(puzzle)


def test_colours_are_read_as_they_show_on_paper():
    given = ["rgba(0,0,255,0.5)", "red", "#CCC", "nonsense", None]
    assert [*map(colour_of, given)] == ["#8080ff", "#ff0000", LIGHT, None, None]


def test_an_unknown_symbol_is_named_and_leaves_a_sign():
    puzzle = read(link({"symbol": {A: [2, "teapot", 2]}}))
    assert "'teapot 2' cannot be drawn" in puzzle.remarks[0]
    assert plain(puzzle.unclaimed)
    assert_converts(puzzle)


@pytest.mark.parametrize(
    ("turn", "mirror", "arrow", "forms"),
    [
        (90, 1, "2 ↑", {"inequality 2", "arrow_cross [0, 1, 0, 0, 0, 0, 0, 0]"}),
        (0, -1, "2 →", {"inequality 3", "arrow_cross [0, 0, 1, 0, 0, 0, 0, 0]"}),
    ],
)
def test_what_points_left_turns_with_the_board(turn, mirror, arrow, forms):
    symbols = {B: [1, "inequality", 2], C: [[1, 0, 0, 0], "arrow_cross", 2]}
    layers = {"number": {A: ["2_1", 1, "2"]}, "symbol": symbols}
    text, *shapes = marks(layers, turn=turn, mirror=mirror)
    assert (text.text, {shape.form for shape in shapes}) == (arrow, forms)


@pytest.mark.parametrize(
    ("ground", "style", "ink"),
    [
        ({"surface": {A: 1}}, 1, WHITE),
        ({"surface": {A: 4}}, 9, WHITE),
        ({"surface": {A: 3}}, 4, BLACK),
        ({"surface": {A: 8}}, 1, BLACK),
        ({"symbol": {A: [2, "kakuro", 1]}}, 9, WHITE),
        ({"symbol": {A: [2, "circle_L", 2]}}, 9, WHITE),
        ({}, 4, WHITE),
    ],
)
def test_text_stands_out_from_its_ground(ground, style, ink):
    assert plain(marks(ground | {"number": {A: ["1", style, "1"]}}))[-1].colour == ink


@pytest.mark.parametrize("move", [lambda p: (-p[1], p[0]), lambda p: (-p[0], p[1])])
def test_every_pointing_symbol_has_a_turned_and_a_mirrored_twin(move):
    pointing = ("arrow", "cross", "frameline", "inequality", "battle", "firefly", "pencils", "arc")
    for family in ("tri", *(name for name in VARIANTS if name.startswith(pointing))):
        count = min(len(VARIANTS[family]), 6 if "battle" in family else 10)  # water stays level
        variants = {number % 10 for number in range(1, count + 1)}
        assert {moved(family, variant, move) for variant in variants} == variants, family
    for family in (name for name in PARTS if name.startswith(pointing)):
        assert moved(family, [1] * len(PARTS[family]), move) == [1] * len(PARTS[family]), family


def test_thermometers_that_end_in_one_cell_do_not_touch():
    lines = [m for m in plain(marks({"thermo": [[A, B], [C, B]]})) if isinstance(m, Line)]
    assert lines[1].points[-1][0] - lines[0].points[-1][0] > lines[0].pen.width


def test_a_deleted_edge_is_left_out_and_not_painted_over():
    sheet = sheet_of(read(link({"deletelineE": {f"{CORNER + A},{CORNER + B}": 1}})))
    kit = Kit(None, None, dict.fromkeys(Weight, 0.01), BLACK, 5)
    figures = [ink for _, _, ink in flatten(paint(sheet, 1, kit, Extent(0, 0, 3, 3)))]
    level = {(c.start[0], c.steps[0][0][0]) for c in figures[0].contours if c.start[1] == 1}
    assert level == {(0, 1), (2, 3)}
    assert {figure.stroke.colour for figure in figures} == {BLACK}


def test_an_entered_digit_is_no_given():
    text = link({"number": {A: ["1", 1, "1"]}}, entered={"number": {B: ["2", 1, "1"]}})
    puzzle = read(f"{text}&l=solvedup", genre="smullyan")
    assert [clue.place for clue in puzzle.clues] == ["r1c1"]


def test_a_link_cut_anywhere_is_an_error():
    whole = link({"number": {A: ["1", 1, "1"]}}).rstrip("=")
    for end in range(whole.index("&p="), len(whole)):
        with pytest.raises(InputError):
            read(whole[:end])
