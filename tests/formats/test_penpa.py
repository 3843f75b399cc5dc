"""Penpa+ links: our own, ones laid out by hand as the app does it, and published ones."""

import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.formats import Hints, find_format, write
from gridpress.formats.penpa import FORMAT
from gridpress.formats.penpa.link import pack, unpack
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About
from support import EXAMPLES, example, records

SAMPLES = sorted(EXAMPLES.glob("*.yaml"))
DOUBLE = "doppelganger-4x4"


def load(text):
    ((_, puzzle),) = find_format("yaml").read(text, Hints())
    assert not isinstance(puzzle, InputError), puzzle
    return puzzle


def read(link, **hints):
    ((_, result),) = FORMAT.read(link, Hints(**hints))
    if isinstance(result, InputError):
        raise result
    return result


def deflate(text):
    return base64.b64encode(zlib.compress(text.encode(), 9, -15)).decode()


def at(row, col):
    """A cell of the hand-made board: 4x4 in a margin of one, so ten points wide and 100 in all."""
    return (row + 3) * 10 + col + 3


def by_hand(layers, answer=None, grid="square", turn=0, tail="", tags=()):
    cells = [at(r, c) for r in range(4) for c in range(4)]
    lines = [
        f"{grid},6,6,38,{turn},1,1,266,266,144,144,0,0,0,0,Title: ,Author: ,,,OFF,false{tail}",
        "[1,1,1,1]",
        '{"qa":"pu_q","grid":["1","2","1"]}',
        json.dumps(layers),
        json.dumps(answer or {}),
        json.dumps([b - a for a, b in zip([0, *cells], cells, strict=False)]),
        *[""] * 11,
        json.dumps(tags),
    ]
    return "m=edit&p=" + deflate("\n".join(lines))


BOXES = {f"{100 + at(i - 1, 1)},{100 + at(i, 1)}": 2 for i in range(4)} | {
    f"{100 + at(1, i - 1)},{100 + at(1, i)}": 2 for i in range(4)
}
SMALL_DOUBLE = {
    "lineE": BOXES,
    "number": {at(4, 0): [2, 1, "1"], at(3, 4): [" 2", 1, "1"]},
    "line": {f"{at(1, 0)},{at(1, 1)}": 3, f"{at(2, 0)},{at(1, 1)}": 3, f"{at(1, 0)},{at(2, 0)}": 3},
}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_our_links_read_back_without_flags(path):
    puzzle = load(path.read_text(encoding="utf-8"))
    puzzle = replace(puzzle, about=About(puzzle.about.title, puzzle.about.author))
    link, losses = write(puzzle, "penpa")
    back = read(link)
    assert (back, back.stated, back.remarks, losses) == (puzzle, True, (), ())


def test_lines_that_meet_and_clues_with_different_rules_stay_apart():
    puzzle = load("""
        genre: sudoku
        size: 6
        outside:
          - {rules: [skyscrapers], top: . 3 . . . .}
          - {rules: [numbered-rooms], left: . 2 . . . .}
        lines:
          - {rule: triangular-product, cells: r1c1 r2c2 r3c3}
          - {rule: triangular-product, cells: r3c3 r3c4 r4c5}
        solution-code: column 2, row 2
    """)
    assert read(FORMAT.write(puzzle)) == puzzle


@given(st.lists(st.sampled_from(["z", "Q", "Z", "O", ",", "%2C", "%2D", "<b>", "&lt;", "=", "🧩"])))
def test_text_stays_text(parts):
    text = f"a{''.join(parts)}"
    about = About(title=text, author=text, prose=f"{text}\n{text}")
    assert read(FORMAT.write(replace(example("smullyanic-5x5"), about=about))).about == about


def test_the_answer_check_is_spelled_as_the_app_compares_it():
    lines, check = unpack(FORMAT.write(example("smullyanic-5x5")))
    assert check == '[["24","29","41","49","56","59"],[],[],[],[],[]]'
    assert lines[7] == '{"sol_surface":true}'


def test_a_doppelganger_drawn_by_hand_gets_its_meaning_from_read_as():
    link = by_hand(SMALL_DOUBLE, grid="sudoku")
    bare = read(link)
    assert sorted(mark.role for mark in bare.unclaimed) == ["line"] * 3 + ["number"] * 2
    read_as = {"outside": ("skyscrapers", "numbered-rooms"), "lines": ("triangular-product",)}
    puzzle, wanted = read(link, rules=("doppelganger",), read_as=read_as), example(DOUBLE)
    assert (puzzle.clues, puzzle.rules) == (wanted.clues, wanted.rules)
    assert puzzle.understood


def test_a_turned_board_reads_as_its_author_saw_it():
    puzzle = read(by_hand({"number": {at(0, 1): ["3", 1, "1"]}}, turn=90), genre="smullyan")
    assert [clue.place for clue in puzzle.clues] == ["r2c4"]


@pytest.mark.parametrize(
    "extra",
    [
        {"layers": {"killercages": [[at(0, 0), at(0, 1)]]}},
        {"layers": {"direction": [[at(0, 0), at(0, 1)]]}},
        {"layers": {"number": {at(0, 0): ["12", 1, "4"]}}},
        {"layers": {"number": {at(0, 0): ["1", 1, "5"]}}},
        {"layers": {"symbol": {at(0, 0): [3, "sun_moon", 2]}}},
        {"layers": {"newlayer": {"1": 1}}},
        {"tags": ["classic", "anti-ferz"]},
        {"tail": "," + deflate('{"url":"clues.png"}')},
    ],
    ids=lambda extra: str(extra)[:40],
)
def test_what_is_not_understood_stays_so_through_a_conversion(extra):
    assert read(by_hand({"lineE": BOXES}, grid="sudoku")).understood
    layers = {"lineE": BOXES} | extra.get("layers", {})
    puzzle = read(by_hand(**extra | {"layers": layers}, grid="sudoku"))
    back = read(FORMAT.write(puzzle))
    assert (puzzle.genre, puzzle.understood, back.understood) == ("sudoku", False, False)
    assert back.unknown == puzzle.unknown


@pytest.mark.parametrize(
    "travel",
    [
        lambda link: quote(link, safe=":/"),
        lambda link: link.replace("+", " "),
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace("#", "?utm_source=x#"),
        lambda link: link.partition("#")[2],
        lambda link: "\r\n".join(link[i : i + 72] for i in range(0, len(link), 72)),
    ],
)
def test_links_survive_their_travels(travel):
    puzzle = example(DOUBLE)
    link = travel(FORMAT.write(puzzle))
    assert FORMAT.detect(link)
    assert read(link) == puzzle


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (by_hand(SMALL_DOUBLE)[:-40], "cut short"),
        ("m=edit&a=1", "no board"),
        (by_hand({}, grid="hex"), "only squares"),
        (by_hand({"number": {"99999": ["1", 1, "1"]}}), "'number' layer"),
        ("m=edit&p=" + deflate("square,500,500"), "500x500"),
        ("m=edit&p=" + deflate(" " * (2**24 + 1)), "16 MB"),
    ],
    ids=lambda value: value[:16],
)
def test_bad_links_name_their_cause(link, cause):
    with pytest.raises(InputError, match=cause):
        read(link)


@given(st.integers(0, 17), st.sampled_from(["", "7", "[]", "{}", "null", '"x"', "[[1]]", "[1e99]"]))
def test_a_damaged_line_never_yields_other_clues(index, junk):
    puzzle = example("smullyanic-5x5")
    lines, check = unpack(FORMAT.write(puzzle))
    lines[index] = junk
    with suppress(InputError):
        back = read(pack(lines, check))
        assert back.clues == puzzle.clues or index in (3, 5)  # the marks, the playing area


def test_published_links_read_and_convert_without_serious_loss(corpus):
    for record in records(corpus / "penpa.jsonl"):
        assert FORMAT.detect(record["url"]), record["id"]
        if record["grid"] not in ("square", "sudoku", "kakuro"):
            with pytest.raises(InputError, match="only squares"):
                read(record["url"])
            continue
        puzzle = read(record["url"])
        assert "cannot be drawn" not in str(puzzle.remarks), record["id"]
        _, losses = write(puzzle, "penpa")
        assert not [loss for loss in losses if loss.serious], record["id"]


def test_a_published_dynasty_reads_with_a_genre_and_its_scribbles_are_ignored(corpus):
    links = {record["id"]: record["url"] for record in records(corpus / "penpa.jsonl")}
    link = links["noqx-smullyanic-dynasty-1"]
    puzzle = read(link, genre="smullyan")
    assert read(link).genre is None
    assert (str(puzzle.grid), len(puzzle.clues), puzzle.solution) == ("13x13", 54, None)
    assert puzzle.understood
    assert "answer layer" in puzzle.remarks[0]
