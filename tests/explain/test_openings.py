"""The standard openings of the loop and shading genres."""

from random import Random

import pytest

from conformance.examples import solved_example
from gridpress.api import load_text, verify
from gridpress.explain.toolkit import Toolkit, notebook_of
from gridpress.model.clock import Clock
from gridpress.model.message import say
from gridpress.model.reasoning import OFF, ON, Notebook
from gridpress.model.reasoning.ideas import lesson_of
from gridpress.model.reasoning.openings import Opening, Standard
from gridpress.puzzles import domains_of, genre_of, rules_of
from support import example

BLANK = ". . . . ."


def kit_of(genre, rows, regions=()):
    """No solution is needed to look at the empty grid."""
    text = f"genre: {genre}\ngrid: |\n" + "".join(f"  {row}\n" for row in rows)
    text += "regions: |\n" * bool(regions) + "".join(f"  {row}\n" for row in regions)
    puzzle = load_text(text)
    domains = domains_of(puzzle)
    book = Notebook(puzzle, genre_of(puzzle), rules_of(puzzle), domains, (0,) * len(domains))
    return Toolkit(book, Clock())


def given(kit, technique):
    """What the technique turns on, and off, in the empty grid."""
    book, found = kit.notebook, {ON: set(), OFF: set()}
    for reasoner in kit.alone:
        if reasoner.technique == technique:
            assert lesson_of(technique)
            for spot, struck in reasoner.look(book.start):
                found[struck].add(book.layer(spot).spot_key(book.spots[spot], book.puzzle))
    return ", ".join(sorted(found[OFF])), ", ".join(sorted(found[ON]))


def inside(*rows):
    return [BLANK, *rows, *[BLANK] * (4 - len(rows))]


@pytest.mark.parametrize(
    ("rows", "technique", "on", "off"),
    [
        (
            inside(". 3 3 . .", BLANK, ". . . . 1"),
            "adjacent 3s",
            "r2c2 left, r2c3 left, r2c4 left",
            "r1c3 left, r3c3 left",
        ),
        (inside(". 3 3 . ."), "adjacent 3s", "r2c2 left, r2c4 left", "r1c3 left, r3c3 left"),
        (
            inside(". 3 . . .", ". . 2 . .", ". . . 3 ."),
            "diagonal 3s",
            "r2c2 left, r2c2 top, r4c5 left, r5c4 top",
            "",
        ),
        (
            ["1 . 3", ". . .", ". . ."],
            "number in a corner",
            "r1c3 right, r1c3 top",
            "r1c1 left, r1c1 top",
        ),
        (["2 . .", ". . .", ". . ."], "number in a corner", "r1c2 top, r2c1 left", ""),
    ],
)
def test_slitherlink(rows, technique, on, off):
    assert given(kit_of("slitherlink", rows), technique) == (on, off)


@pytest.mark.parametrize(
    ("rows", "technique", "steps"),
    [
        (inside(BLANK, ". w w w ."), "three white pearls", 6),
        ([". . b b . .", *[". . . . . ."] * 2], "adjacent black pearls", 4),
        ([". . . . . . .", ". . b . w w .", *[". . . . . . ."] * 2], "black facing two whites", 2),
        (inside(". w . w .", ". . b . ."), "black with diagonal whites", 2),
        (inside("w . . . ."), "pearl at the edge", 2),
    ],
)
def test_masyu(rows, technique, steps):
    assert len(given(kit_of("masyu", rows), technique)[0].split(", ")) == steps


@pytest.mark.parametrize(
    ("first", "second", "technique", "on", "off"),
    [
        ("1 2 1 3", "4 5 6 7", "cell between repeats", "", "r1c2"),
        ("1 1 2 1", "4 5 6 7", "equal pair", "r1c4", ""),
        ("2 1 1 1", "4 5 6 7", "three in a line", "r1c2, r1c4", ""),
        ("1 1 2 3", "4 5 6 7", "repeat in a corner", "", "r2c1"),
        ("1 1 2 3", "1 5 6 7", "repeat in a corner", "r1c1", "r1c2, r2c1"),
    ],
)
def test_hitori(first, second, technique, on, off):
    assert given(kit_of("hitori", [first, second, "8 9 10 11"]), technique) == (on, off)


@pytest.mark.parametrize(
    ("clue", "rooms", "technique", "on"),
    [
        ("2 . . . .", ["A A B B B"] * 2, "2 in a corner", "r1c1, r2c2"),
        (". 3 . . .", ["B A A A B"] * 2, "3 at the edge", "r1c3, r2c2, r2c4"),
        (". 2 . . .", ["B A A A B"], "full room", "r1c2, r1c4"),
        (". 5 . . .", ["B A A A B"] * 3, "full room", "r1c2, r1c4, r2c3, r3c2, r3c4"),
    ],
)
def test_heyawake(clue, rooms, technique, on):
    kit = kit_of("heyawake", [clue, *[BLANK] * 3], [*rooms, *["B B B B B"] * (4 - len(rooms))])
    assert given(kit, technique) == (on, "")


def test_numbers_too_large_to_be_true():
    kit = kit_of("smullyanic-dynasty", ["2 . 3 . 1", BLANK, "2 . 5 . 4", BLANK, BLANK])
    assert given(kit, "too large to be true") == ("r1c1, r1c3, r3c3, r3c5", "")


def test_a_mistaken_opening_is_silent():
    puzzle = example("hitori-6x6")
    book = notebook_of(puzzle, verify(puzzle).solution)
    tie, standard = book.premises[0], Standard("wishful", 1, say("wishful", "why not"))
    for mask in (ON, OFF):
        assert Opening(standard, book, [tie], {tie.spots[0]: mask}).look(book.start) == ()


def test_the_diagonals_of_a_two_are_unshaded():
    kit = kit_of("kurodoko", inside(". 2 . . ."))
    assert given(kit, "diagonal of a 2") == ("", "r1c1, r1c3, r3c1, r3c3")


@pytest.mark.parametrize(
    ("name", "techniques"),
    [
        (
            "slitherlink-6x6",
            {"line into a 3", "line into a 1", "corner to corner", "inside and outside"},
        ),
        ("masyu-7x7", {"blocked leg"}),
        ("heyawake", {"few ways"}),
        ("tapa", {"few ways"}),
        ("smullyanic-6x6", {"few ways", "neighbouring numbers"}),
        ("yajilin", {"one of two is shaded"}),
        ("norinori", {"corner of a domino", "no free partner"}),
        ("country-road", {"way out across a wall"}),
        ("balance-loop", {"blocked arm"}),
        ("yin-yang", {"three corners"}),
    ],
)
def test_a_technique_keeps_the_answer_whatever_part_of_it_is_shown(name, techniques):
    puzzle = example(name) if name[-1].isdigit() else solved_example(name)
    book, random, spoke = notebook_of(puzzle, verify(puzzle).solution), Random(name), set()
    reasoners = [each for each in Toolkit(book, Clock()).alone if each.technique in techniques]
    for shown in (0.1, 0.3, 0.5, 0.7) * 15:
        masks = [
            true if random.random() < shown else every
            for true, every in zip(book.truth, book.start, strict=True)
        ]
        for reasoner in reasoners:
            for spot, struck in reasoner.look(masks):
                assert not book.truth[spot] & struck
                spoke.add(reasoner.technique)
    assert spoke == techniques


def test_a_white_pearl_needs_room_to_turn():
    kit = kit_of("masyu", inside(BLANK, ". w w w ."))
    assert given(kit, "no room to turn") == ("", "r3c2-r3c3, r3c3-r3c4")
