"""Game IDs of Simon Tatham's collection."""

from urllib.parse import quote

import pytest

from gridpress import api
from gridpress.formats import read_text
from gridpress.formats.tatham.ids import SITE, is_id
from support import ROOT, run

FILE = ROOT / "tests" / "formats" / "tatham-ids.txt"
IDS = FILE.read_text(encoding="utf-8").splitlines()[1:]
OTHER_RULES = ("bridges:7x7m1", "bridges:7x7m4", "bridges:7x7m2L")
KILLER = next(each for each in IDS if each.startswith("solo:2x3k"))
TOWERS = "towers:5://////3/1/2//3/4//////3//,d3t"
JIGSAW = "solo:4jx:d3a1b2a4d,dbda_a_a_a_"


def only(text):
    (entry,) = read_text(text, "sent")
    assert entry.puzzle, entry.error
    return entry.puzzle


def link_of(game_id):
    return f"{SITE}/{game_id.replace(':', '.html#', 1)}"


@pytest.mark.parametrize("game_id", IDS, ids=lambda each: each.rpartition(":")[0])
def test_his_puzzles_are_proved_and_written_back_to_the_letter(game_id):
    puzzle = api.load(game_id)
    verdict = "unverified" if game_id.startswith(OTHER_RULES) else "unique"
    assert api.verify(puzzle).verdict == verdict
    assert api.convert(puzzle, "tatham") == (link_of(game_id), ())


@pytest.mark.parametrize("game_id", [KILLER, TOWERS, JIGSAW])
@pytest.mark.parametrize(
    "way", ["{}", "1. {}", "Try {}, and tell me.", "<{}>", "**{}**", "[this]({})", '"{}",easy']
)
def test_commas_and_underscores_survive_among_words(game_id, way):
    page, _, bare = link_of(game_id).partition("#")
    for text in (game_id, link_of(game_id), f"{page}#{quote(bare, safe='')}"):
        assert api.convert(only(way.format(text)), "tatham").text == link_of(game_id)


@pytest.mark.parametrize("game_id", [KILLER, TOWERS, "pattern:2x2:2/1/2/1"])
def test_an_id_in_a_table_needs_no_quotes(game_id):
    (entry,) = read_text(f"link,title\n{link_of(game_id)},Easy\n", "ids.csv")
    assert (entry.puzzle.clues, entry.puzzle.about.title) == (api.load(game_id).clues, "Easy")


def test_a_z_among_walls_is_26_open_edges():
    rows_as_regions = "solo:6j:zj,zd" + "_" * 30
    puzzle = api.load(rows_as_regions)
    assert tuple(clue.cells for clue in puzzle.clues) == puzzle.grid.row_cells
    assert api.convert(puzzle, "tatham").text == link_of(rows_as_regions)


def test_a_list_and_a_book_take_ids(tmp_path):
    assert [entry.puzzle for entry in api.read(str(FILE))] == [*map(api.load, IDS)]
    book = tmp_path / "book.yaml"
    book.write_text(f"title: His\nsections:\n  - title: One\n    puzzles:\n      - {KILLER}\n")
    status, _, err = run("build", book, "-o", tmp_path / "out.pdf", "--jobs", "1")
    assert status == 0, err


def test_a_bare_id_of_letters_alone_is_read_with_its_genre():
    assert api.load("5x5:BWw", genre="masyu") == api.load("pearl:5x5:BWw")
    (entry,) = read_text("3x3:i", "sent")
    assert "--genre slitherlink" in entry.error.cause


@pytest.mark.parametrize("text", ["9x9:Easy", "10:30", "1:" + "0" * 81, "Mines:10", "12:25/12/26"])
def test_headings_and_numbered_lines_are_not_ids(text):
    assert not is_id(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("solo:3x3db#12345", "random seed"),
        (f"{SITE}/solo.html#3x3db%2312345", "random seed"),
        (f"{SITE}/solo.html#3x3", "no game ID"),
        ("mines:6x6:4,5,m63fcb7228", "no clues"),
        ("loopy:4x4t1:0_b10d21a1b0b02a00a2e012d", "Triangular"),
        ("net:3x3:123456789", "'net' is not supported"),
        ("solo:2x2q:p", "options"),
        ("solo:2x2:o", "15 cells for a grid of 16"),
        ("solo:2x2:p1", "after the grid is full"),
        ("solo:2x2:a0n", "'0' at r1c2"),
        ("solo:2x2:a5n", "r1c2"),
        ("solo:4j:p,x", "region at r1c1 has 16 cells"),
        ("solo:2x2k:p,x,p", "cage at r1c1 has 0 sums"),
        ("pattern:2x2:1/1/1/l", "row 2"),
        ("towers:3:1//////////", "12 places"),
        ("towers:3:I///////////", "'I'"),
        (TOWERS.replace("d3t", "?3t"), "'?' at r1c1"),
        (TOWERS.replace("d3t", "d3.t"), "'.' at r2c1"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    (entry,) = read_text(text, "sent")
    assert cause in entry.error.cause


def test_cells_filled_in_at_the_start_bar_the_proof():
    assert not api.load("pattern:2x2:1/1/1/1,Ad").understood


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("genre: sudoku\nsize: 4\ncages: [{sum: 3, cells: r1c1 r1c2}]", "fill the grid"),
        ("genre: sudoku\nsize: 4\nrules: [rising-diagonal]", "rising-diagonal"),
        ("genre: hashi\ngrid: |\n  1 1 .\n  . . .\n  . . .", "side by side"),
        ("genre: hitori\ngrid: |\n  1 3\n  2 1", "r1c2"),
        ("genre: kurodoko\ngrid: |\n  ? .\n  . .", "the [?] at r1c1"),
    ],
)
def test_what_his_programs_cannot_hold_is_refused(text, cause):
    with pytest.raises(api.InputError, match=cause):
        api.convert(only(text), "tatham")
