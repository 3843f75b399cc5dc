from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.formats.base import Hints
from gridpress.formats.puzzlink import FORMAT
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.slots import NUM
from gridpress.kinds.clues.regions import REGIONS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from support import records

QUERY = "smullyan/3/2/1g-10h."
LINK = f"https://pzprxs.vercel.app/p?{QUERY}/"


def read(text, **hints):
    ((_, result),) = FORMAT.read(text, Hints(**hints))
    return result


def numbers(puzzle):
    return {clue.cells[0]: clue.value for clue in puzzle.clues if clue.kind != "region"}


def test_width_comes_first():
    puzzle = read(LINK)
    assert (puzzle.genre, puzzle.grid) == ("smullyanic-dynasty", Grid.of(2, 3))
    assert numbers(puzzle) == {(0, 0): 1, (0, 2): 16, (1, 2): None}
    assert FORMAT.write(puzzle) == LINK


@pytest.mark.parametrize(
    "text",
    [
        QUERY,
        f"?{QUERY}",
        f"http://pzv.jp/p.html?{QUERY}",
        f"HTTPS://Example.org/my/editor?{QUERY}",
        f"puzz.link/p?type=editor&{QUERY}",
        f"puzz.link/p?http://pzv.jp/p.html?{QUERY}",
        LINK.replace("smullyan", "smullyan_edit"),
        LINK.replace("-10", "-1\r\n  0"),
        f"<{LINK}>",
        f"{LINK}&fbclid=12ab",
        f"{LINK}#abc",
        quote(LINK, safe=""),
        f"https://example.org/out?to={quote(LINK, safe='')}&id=1",
    ],
)
def test_spellings(text):
    assert FORMAT.detect(text)
    assert read(text) == read(LINK)


@pytest.mark.parametrize(
    "text", ["", "1 2\n3 4", f"source: {LINK}", "https://example.org/#m=solve&p=ab/1/2/c"]
)
def test_other_text_is_not_detected(text):
    assert not FORMAT.detect(text)


def test_every_cut_is_an_error():
    for end in range(len("https://pzprxs."), len(LINK) - 1):
        assert FORMAT.detect(LINK[:end])
        assert isinstance(read(LINK[:end]), InputError), LINK[:end]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("smullyan/3/2/1g", "cut short"),
        ("smullyan/3/2/1g&fbclid=1234", "cut short"),
        ("smullyan/3/2/1G2345", "'G' cannot stand at position 2"),
        ("smullyan/3/2/1234567", "goes on with '7'"),
        ("smullyan/101/2/z", "100x100"),
        ("nosuch/3/2/k", "'nosuch' is not supported"),
        ("sudoku/4/4/5u", "not a digit"),
        ("pzprv3/sudoku/4/", "the file ends before"),
    ],
)
def test_errors_name_their_cause(query, cause):
    assert cause in read(f"https://puzz.link/p?{query}").cause


@pytest.mark.parametrize(("extra", "named"), [("v:", "v:"), ("v:odd", "v:odd"), ("q", "'q'")])
def test_variants_and_flags_bar_a_proof(extra, named):
    puzzle = read(LINK.replace("/3/", f"/{extra}/3/"))
    assert named in puzzle.unknown[0]
    assert f"/{extra if extra.startswith('v:') else 'v:'}/" in FORMAT.write(puzzle)


def test_a_contrary_genre_is_refused():
    assert "not sudoku" in read(LINK, genre="Sudoku").cause


def test_a_variant_sudoku_is_marked_and_still_opens():
    puzzle = read("sudoku/4/4/01t", rules=("doppelganger",))
    assert numbers(puzzle) == {(0, 0): 0, (0, 1): 1}
    assert FORMAT.write(puzzle) == "https://puzz.link/p?sudoku/v:/4/4/g1t"


def test_sizes_that_the_site_boxes_wrongly():
    grid = Grid.of(8, 8)
    with pytest.raises(InputError, match="wrong regions"):
        FORMAT.write(Puzzle("sudoku", grid, REGIONS.usual(grid)))
    assert not read("sudoku/8/8/zzzj").understood


def test_other_regions_are_not_passed_off_as_boxes():
    puzzle = read("sudoku/4/4/v")
    rows = tuple(Clue("region", row) for row in puzzle.grid.row_cells)
    assert not read(FORMAT.write(replace(puzzle, clues=rows))).understood


@given(st.dictionaries(st.integers(0, 69), st.none() | st.integers(0, 20) | st.integers(0, 10**6)))
def test_numbers_read_back(slots):
    body = Body(NUM.write(slots, 70))
    assert NUM.read(body, 70) == slots
    assert not body.rest


@pytest.mark.parametrize(
    ("text", "value"),
    [("+100", 256), ("=001", 4097), ("%001", 8193), ("*0030", 12288), ("$00000", 77776)],
)
def test_large_numbers(text, value):
    assert NUM.read(Body(text), 1) == {0: value}


@pytest.mark.parametrize(("genre", "size_lines"), [("smullyanic-dynasty", 2), ("sudoku", 1)])
def test_published_links_match_the_editor_and_write_back(corpus, genre, size_lines):
    published = records(corpus / "puzzlink" / f"{genre}.jsonl")
    assert len(published) >= 39
    for record in published:
        puzzle = read(record["url"])
        rows = record["pzprv3"].splitlines()[2 + size_lines :][: record["rows"]]
        assert numbers(puzzle) == {
            (r, c): None if token == "-" else int(token)
            for r, row in enumerate(rows)
            for c, token in enumerate(row.split())
            if token != "."
        }
        assert FORMAT.write(puzzle).partition("?")[2] == record["url"].partition("?")[2]
