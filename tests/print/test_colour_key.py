"""Colours that the rules name can be told apart in grey, and emoji print."""

import json
from dataclasses import replace

import pypdfium2
import pytest

from gridpress import api
from gridpress.draw.patterns import patterned
from gridpress.formats.base import Hints
from gridpress.formats.reading import read_text
from gridpress.formats.writing import write
from gridpress.kinds.clues.regions import boxes
from gridpress.model.sheet import Fill, Line, Outline, Pen, Shape, Text
from gridpress.puzzles.colour_key import key_of
from gridpress.puzzles.sheets import sheet_of

GREEN, BLUE, MAGENTA = "#00cc00", "#3366ff", "#f067f0"


def lined(rules, *colours, read_as=None, **more):
    lines = [
        {"wayPoints": [[row + 0.5, 0.5], [row + 0.5, 2.5]], "color": colour, "thickness": 10}
        for row, colour in enumerate(colours)
    ]
    data = {"cells": [[{}] * 4] * 4, "regions": boxes(4), "metadata": {"rules": rules}}
    text = json.dumps(data | {"lines": lines} | more)
    (entry,) = read_text(text, hints=Hints(read_as=read_as or {}))
    return entry.puzzle


def labels(puzzle):
    return [str(entry.label) for entry in key_of(puzzle, puzzle.about.prose)]


@pytest.mark.parametrize(
    "mark",
    [
        Line(points=((0.5, 0.5), (2.5, 0.5)), pen=Pen(GREEN, 0.15)),
        Fill(cells=((0, 0),), colour=GREEN),
        Shape(at=(0.5, 0.5), width=0.8, height=0.8, fill=GREEN),
        Shape(at=(1, 0.5), width=0.3, height=0.3, fill=GREEN),
        Shape(at=(0.5, 0.5), width=0.8, height=0.8, pen=Pen(GREEN)),
        Outline(cells=((0, 0),), pen=Pen(GREEN, dash=(0.08, 0.06))),
        Text(at=(0.5, 0.5), text="7", colour=GREEN),
    ],
)
def test_twelve_patterns_of_one_colour_all_differ(mark):
    assert len({tuple(patterned(mark, number)) for number in range(12)}) == 12


def test_the_key_shows_each_line_as_the_grid_does():
    puzzle = lined("Green lines are odd, and blue lines even.", GREEN, BLUE)
    pens = [mark.pen for mark in sheet_of(puzzle).marks[:2]]
    assert labels(puzzle) == ["green line", "blue line"] and pens[0].dash != pens[1].dash
    assert [entry.sample.marks[0].pen for entry in key_of(puzzle, puzzle.about.prose)] == pens


def test_the_key_uses_the_setters_words():
    assert labels(lined("Purple lines rise.", MAGENTA)) == ["purple line"]
    assert labels(lined("Blue lines rise.", "#aaccff", "#0000aa")) == [
        "light blue line",
        "dark blue line",
    ]


def test_no_colour_is_named():
    puzzle = lined("Lines rise. Black dots double.", GREEN, BLUE)
    assert not labels(puzzle) and sheet_of(puzzle) == sheet_of(puzzle, patterns=False)


def test_a_link_keeps_the_colours():
    puzzle = lined("Green lines are odd, and blue lines even.", GREEN, BLUE)
    (again,) = read_text(write(puzzle, "sudokupad")[0])
    assert again.puzzle.unclaimed == puzzle.unclaimed


def test_clues_of_one_rule_in_two_colours_are_told_by_place():
    puzzle = lined("Blue lines are also odd.", GREEN, BLUE, read_as={"lines": ("renban",)})
    assert labels(puzzle) == ["blue line (r2c1)"] and not key_of(puzzle, "")


def test_the_page_has_the_key():
    page = api.render_bytes(lined("Green lines are odd.", GREEN, BLUE), show="puzzle")
    text = pypdfium2.PdfDocument(page.files[0])[0].get_textpage().get_text_range()
    assert "Key" in text and "blue line" in text


@pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
def test_emoji_have_glyphs(kind):
    emoji = [
        {"center": [0.5, x + 0.5], "text": text} for x, text in enumerate(["🔴", "🧁", "👍🏽"])
    ]
    puzzle = lined("A red circle is odd.", overlays=emoji)
    page = api.render_bytes(puzzle, kind, show="puzzle")
    bare = api.render_bytes(replace(puzzle, unclaimed=puzzle.unclaimed[:1]), kind, show="puzzle")
    assert not page.warnings and page.files != bare.files and labels(puzzle) == ["red circle"]


def test_a_dot_beside_a_coloured_bulb_is_not_taken_for_it():
    bulb = {"center": [0.5, 0.5], "width": 0.8, "height": 0.8, "backgroundColor": f"{BLUE}ff"}
    dot = {"center": [1, 0.5], "width": 0.3, "height": 0.3, "backgroundColor": "#000000"}
    shapes = [each | {"rounded": True} for each in (bulb, dot)]
    told = {"thermometers": ("thermometer",)}
    puzzle = lined("Blue thermometers rise.", BLUE, read_as=told, overlays=shapes)
    assert puzzle.of_kind("black-dot") and labels(puzzle) == ["blue thermometer"]
