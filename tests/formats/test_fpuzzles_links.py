"""The compression, and the addresses under which f-puzzles data travels."""

import json
from urllib.parse import quote

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from formats.strategies import ANY_CHARACTER
from gridpress.formats.base import Hints
from gridpress.formats.reading import read, read_text
from gridpress.formats.sudoku_sites.lzstring import compress, decompress
from gridpress.model.errors import InputError

GRID = [[{"value": 3, "given": True}, {}, {}, {}], *[[{}] * 4] * 3]
DATA = {
    "size": 4,
    "grid": GRID,
    "title": "Owl 🦉",
    "ruleset": "See https://f-puzzles.com/?id=x ÿÿÿ",
}
PACKED = compress(json.dumps(DATA, ensure_ascii=False))


@given(st.text(ANY_CHARACTER) | st.text("ab🦉", max_size=300))
@example("")
def test_any_text_comes_back_with_or_without_padding(text):
    assert decompress(compress(text)) == decompress(compress(text).rstrip("=")) == text


def test_every_cut_is_noticed():
    for length in range(len(PACKED.rstrip("=")) - 4):
        with pytest.raises(InputError, match="cut off"):
            decompress(PACKED[:length])


def test_output_is_capped():
    with pytest.raises(InputError, match="over 10,000 characters"):
        decompress(compress("a" * 10_001), limit=10_000)


@pytest.mark.parametrize(
    "link",
    [
        f"https://www.f-puzzles.com/?load={PACKED}",
        f"f-puzzles.com/?load={quote(PACKED, safe='')}",
        f"https://f-puzzles.com/?x=1&load={PACKED.replace('+', ' ')}&y=2",
        f"https://sudokupad.app/fpuzzles{PACKED}",
        f"https://beta.sudokupad.app/fpuz{PACKED.rstrip('=')}?setting-nogrid=1",
        f"https://app.crackingthecryptic.com/sudoku/fpuzzles{PACKED}",
        f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{PACKED}",
        f"https://sudokupad.app/sudoku.html?puzzleid=fpuz{PACKED}&setting-x=1",
        f"sudokupad://puzzle/fpuzzles{PACKED}",
        f"fpuzzles{PACKED}",
    ],
    ids=lambda link: link[:50],
)
def test_every_spelling_of_a_link(link):
    assert {"+", "/"} <= set(PACKED)
    (entry,) = read(link)
    assert entry.puzzle.about.title == "Owl 🦉"


@pytest.mark.parametrize("hints", [Hints(), Hints(format="f-puzzles")])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_file(tmp_path, hints, indent):
    (tmp_path / "owl.json").write_text(json.dumps(DATA, indent=indent))
    (entry,) = read(str(tmp_path / "owl.json"), hints)
    assert entry.puzzle.about.title == "Owl 🦉"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://sudokupad.app/abc123defg", "short link"),
        ("https://sudokupad.app/scl4fevopl", "short link"),
        ("https://sudokupad.app/packer/a-long-name-for-a-puzzle-of-some-setter", "short link"),
        ("https://f-puzzles.com/?id=abc123", "short link"),
        ("https://tinyurl.com/abc123", "short link"),
        (f"https://sudokumaker.app/?puzzle={PACKED}", "Sudoku Maker"),
        (f"https://sudokupad.app/scf{PACKED}", "scf format"),
        (f"https://sudokupad.app/pack{PACKED}", "puzzle pack"),
        (f"https://f-puzzles.com/?load={PACKED[:60]}", "cut off"),
        (f"https://f-puzzles.com/?load={PACKED.rstrip('=')}more", "goes on after the end"),
        (f"https://f-puzzles.com/?load={PACKED[:9]}!{PACKED[9:]}", "'!' cannot stand"),
        (f"https://f-puzzles.com/?load={compress('[1]')}", "not a JSON object"),
        (json.dumps(DATA)[:-9], "damaged at line 1"),
    ],
    ids=lambda text: text[:40],
)
def test_refusals_name_the_cause(text, cause):
    (entry,) = read_text(text)
    assert cause in entry.error.cause
