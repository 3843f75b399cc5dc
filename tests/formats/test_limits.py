"""Each stated limit is refused by name."""

import base64
import io
import json
import zlib

import pytest

from gridpress.formats import Hints, read, read_text, write
from gridpress.formats.reading import decoding
from gridpress.formats.sudoku_sites import lzstring

FPUZZLES = "https://f-puzzles.com/?load="


def penpa(text):
    packed = base64.b64encode(zlib.compress(text.encode(), 1, -15)).decode()
    return f"https://swaroopg92.github.io/penpa-edit/#m=solve&p={packed}"


def wide_penpa(side):
    (entry,) = read_text("genre: nurikabe\nsize: 5")
    packed = write(entry.puzzle, "penpa")[0].partition("&p=")[2].partition("&")[0]
    text = zlib.decompress(base64.b64decode(packed), -15).decode()
    return penpa(text.replace("square,5,5", f"square,{side},{side}"))


def square(side, indent=""):
    return (indent + ". " * side + "\n") * side


def aliases():
    levels = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)]
    return "\n".join(["genre: sudoku", "a0: &a0 [x]", *levels])


CASES = {
    "text, just over": (lambda: "Nurikabe\n" + square(101), "100"),
    "text, far over": (lambda: "Nurikabe\n" + square(2000), "100"),
    "text, one row": (lambda: "1 " * 2_000_000, "100"),
    "text, by its size": (lambda: "Nurikabe\n99999 99999\n. . .\n. . .", "100"),
    "yaml, by its size": (lambda: "genre: nurikabe\nsize: 999999999", "100"),
    "yaml grid": (lambda: "genre: nurikabe\ngrid: |\n" + square(1000, "  "), "100"),
    "yaml nesting": (lambda: "genre: sudoku\ngrid: " + "[" * 100_000, "nest"),
    "yaml aliases": (aliases, "repeat too much"),
    "puzz.link": (lambda: "https://puzz.link/p?nurikabe/99999/99999/z", "100"),
    "pzprv3": (lambda: "pzprv3\nnurikabe\n99999\n99999\n. .\n", "100"),
    "penpa size": (lambda: wide_penpa(99999), "100"),
    "penpa inflated": (lambda: penpa("0" * 17 * 2**20), "16 MB"),
    "f-puzzles size": (lambda: json.dumps({"size": 101, "grid": [[{}] * 101] * 101}), "100"),
    "f-puzzles inflated": (lambda: FPUZZLES + "A" * (lzstring.MAX_UNITS + 1), "4,000,000"),
    "sudokupad size": (
        lambda: (
            "https://sudokupad.app/scl"
            + lzstring.compress(json.dumps({"cells": [[{}] * 101] * 101}))
        ),
        "100",
    ),
    "xml entities": (
        lambda: '<!DOCTYPE opensudoku [<!ENTITY a "b">]><opensudoku><name>&a;</name></opensudoku>',
        "DOCTYPE",
    ),
    "short link": (lambda: "https://tinyurl.com/abc", "never uses the network"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_limit_is_refused(case):
    make, words = CASES[case]
    (entry,) = read_text(make())
    assert words in entry.error.cause


def test_the_largest_grid_is_read():
    (entry,) = read_text(square(100), hints=Hints(genre="nurikabe"))
    assert len(entry.puzzle.grid.cells) == 10_000


def test_endless_standard_input_is_refused(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(bytes(decoding.MAX_BYTES + 9))))
    (entry,) = read("-")
    assert "64 MB" in entry.error.cause
