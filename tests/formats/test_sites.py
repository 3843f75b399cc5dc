"""Posts and other sites' links as we read them, and our links as those sites need them."""

import json
from dataclasses import replace

import pytest

from gridpress import api
from gridpress.book.proving.links import link_to
from gridpress.formats.fpuzzles.wording import PHRASES
from gridpress.formats.reading import read, read_text
from gridpress.formats.sudoku_sites.links import address_of
from gridpress.formats.sudoku_sites.lzstring import compress, decompress
from gridpress.formats.sudokupad.notation import parse
from gridpress.formats.writing import write
from gridpress.puzzles import GENRES, find_rule

ONE = "https://puzz.link/p?nurikabe/6/6/6o3i2i5u2g"
TWO = "https://puzz.link/p?masyu/6/6/220039120003"
BOARD = "400250701000100000029000500300700000007563400000008002003000280000001000804032009"
WIKI = "https://www.sudokuwiki.org/"
WHISPER = "genre: sudoku\nsize: 9\nlines: [{rule: whispers, value: 3, cells: r1c1 r1c2 r1c3}]"


def entries(text, name="text"):
    return list(read_text(text, name))


def puzzle(text):
    (entry,) = entries(text)
    assert entry.puzzle, entry.error
    return entry.puzzle


def data_of(each, site="sudokupad"):
    link, lost = write(each, site)
    assert not lost
    return parse(decompress(address_of(link).payload))


def hidden(data):
    return [cage["cells"] for cage in data.get("cages", ()) if cage.get("hidden")]


@pytest.mark.parametrize(
    "line",
    [
        f"[{ONE}]({ONE})",
        f"## [Monday]({ONE})",
        f'[play]({ONE} "A title")',
        f"[![grid](https://example.org/a.png)]({ONE})",
        f"[1]: {ONE}",
        f"See [the rules](https://puzz.link/rules.html?nurikabe), then {ONE}",
        f"On [SudokuPad](https://sudokupad.app/) or <{ONE}>, [again]({ONE})",
        f'<a href="{ONE}"><span>{ONE[:34]}</span>…</a>',
        f'<A class="x"\n HREF={ONE}>play\nit</A>',
        f'<iframe src="{ONE.removeprefix("https:")}"></iframe>',
        f'<a href="{ONE.replace("?", "&#63;")}">play</a><script>x="{TWO}"</script>',
        f'<meta content="{ONE[:36]}"><p>{ONE[:30]}<wbr>{ONE[30:]}</p>',
        f"{ONE[:-6]}\n{ONE[-6:]}",
    ],
)
def test_a_post_gives_its_puzzle_once_with_one_note(line):
    (entry,) = entries(f"Hello\n\n{line}\n\n[Home](https://example.org/?p=12)\n", "post.md")
    assert (entry.source, entry.puzzle.genre) == ("post.md:3", "nurikabe")
    (note,) = entry.puzzle.remarks
    assert "passed over" in note


@pytest.mark.parametrize(
    "link",
    [
        "https://tinyurl.com/abc123",
        "https://sudokupad.app/t4fevoplnv",
        "https://f-puzzles.com/?id=abc",
        "https://example.org/play#p=" + "aB3" * 20,
        ONE[:-4],
    ],
)
def test_a_post_reports_a_short_or_damaged_link(link):
    good, bad = entries(f"[one]({TWO})\n[two]({link})\n[home](https://example.org/)", "post.md")
    assert good.puzzle
    assert (bad.source, bad.puzzle) == ("post.md:2", None)


def test_a_table_in_a_post_hides_no_link_outside_it():
    table = f"| Title | Link |\n|---|---|\n| Monday | [play]({ONE}) |"
    for line, genre in ((f"## [Two]({TWO})", "masyu"), ("[Two](https://bit.ly/abc)", None)):
        found = entries(f"{table}\n\n{line}", "post.md")
        assert [entry.puzzle and entry.puzzle.genre for entry in found] == ["nurikabe", genre]


def test_a_list_is_no_post_and_a_folder_passes_over_markdown(tmp_path):
    (tmp_path / "post.md").write_text(f"[one]({ONE})")
    (tmp_path / "list.txt").write_text(f"{TWO}\nhttps://example.org/3")
    assert [bool(entry.puzzle) for entry in read(str(tmp_path))] == [True, False]


def test_a_packed_sudokuwiki_board_gives_only_its_clues():
    packed = "0b" + "".join("4a" if digit == "0" else f"0{digit}" for digit in BOARD[1:])
    found = puzzle(f"{WIKI}sudoku.htm?bd=S9B{packed}")
    assert found.clues == puzzle(f"0{BOARD[1:]}").clues
    assert "left out" in found.remarks[0]


def test_sudokuwiki_variants_are_read_or_refused_by_name():
    both = puzzle(f"{WIKI}SudokuX.aspx?bd={BOARD}")
    assert set(both.rules) == {"rising-diagonal", "falling-diagonal"}
    assert write(both, "sudokuwiki") == (f"{WIKI}SudokuX.aspx?bd={BOARD}", ())
    for tail, cause in (
        (f"jigsaw.aspx?shape=4&bd={BOARD}", "'jigsaw'"),
        (f"sudoku.htm?bd={BOARD[1:]}", "80 characters"),
        (f"sudoku.htm?bd=O{BOARD[1:]}", "r1c1"),
        (f"sudoku.htm?bd=X9B{BOARD * 2}", "X9B"),
    ):
        assert cause in entries(WIKI + tail)[0].error.cause


@pytest.mark.parametrize(
    ("site", "start"),
    [
        ("fpuzzles", "?load="),
        ("fpuzzles", "play/fpuzzles"),
        ("sudokupad", "scl"),
        ("sudokupad", "?a=1&id=ctc"),
    ],
)
def test_a_payload_is_read_under_any_host(site, start):
    each = puzzle(WHISPER)
    payload = address_of(write(each, site)[0]).payload
    assert puzzle(f"https://example.org/{start}{payload}").clues == each.clues


@pytest.mark.parametrize("name", GENRES)
def test_sudokupad_adds_up_only_what_holds_one_to_n(name):
    each = puzzle(GENRES[name].example_file)
    if name == "hidoku":  # its numbers pass 9 on any grid of a useful size
        (loss,) = write(each, "sudokupad")[1]
        assert loss.obstacle and "digits stop at 9" in loss.what
        return
    link, lost = write(each, "sudokupad")
    assert not lost
    data, solution = parse(decompress(address_of(link).payload)), api.verify(each).solution
    if data.get("regions") or not data["metadata"].get("norowcol"):
        digit = dict(zip(each.grid.cells, solution, strict=True))
        lines = () if data["metadata"].get("norowcol") else each.grid.row_cells
        for unit in (*data.get("regions", ()), *lines):
            assert sorted(digit[int(r), int(c)] for r, c in unit) == [*range(1, len(unit) + 1)]
    drawn = set(GENRES[name].answer.spots(each)) - set(each.grid.cells)
    assert link.endswith("?setting-toolpen=1") == bool(drawn)


def test_doppelganger_is_checked_for_repeats_but_not_sums():
    data = data_of(puzzle("genre: sudoku\nsize: 6\nrules: [doppelganger]"))
    assert data["metadata"]["norowcol"]
    assert not data.get("regions")
    assert [cage["unique"] for cage in data["cages"]] == [True] * 18


def test_a_lone_cage_does_not_shrink_the_rows():
    data = data_of(puzzle("genre: skyscrapers\nsize: 5\ncages: [{sum: 9, cells: r2c2 r2c3}]"))
    assert data["metadata"]["norowcol"]
    assert len(hidden(data)) == 10


def test_blocks_stay_empty_in_the_answer_check():
    each = puzzle(GENRES["kakuro"].example_file)
    data = data_of(replace(each, solution=api.verify(each).solution))
    assert data["metadata"]["solution"].count(".") == len(each.closed) > 0


def test_hidden_cages_follow_the_rules_and_any_other_bars_a_proof():
    data = data_of(puzzle("genre: sudoku\nsize: 4\nrules: [falling-diagonal, disjoint-groups]"))
    assert len(hidden(data)) == 5
    data["cages"].append({"cells": [[0, 1], [3, 2]], "unique": True, "hidden": True})
    assert puzzle(json.dumps(data)).unknown == ("the hidden cage at r1c2",)


def test_a_book_links_a_large_sudoku_where_it_can_be_filled_in():
    each = puzzle("genre: sudoku\nsize: 12\nrules: [anti-knight]")
    (loss,) = write(each, "sudokupad")[1]
    assert loss.obstacle
    assert "penpa" in link_to(each)


@pytest.mark.parametrize("site", ["puzzlink", "pzprv3"])
def test_an_answer_with_no_shading_is_noted_where_it_is_rejected(site):
    for genre, grid, noted in (("hitori", "12\n  21", True), ("nurikabe", "4.\n  ..", False)):
        each = replace(puzzle(f"genre: {genre}\ngrid: |\n  {grid}"), solution=(0,) * 4)
        assert any(loss.obstacle for loss in write(each, site)[1]) == noted


def test_fpuzzles_draws_a_whisper_with_its_number_and_says_so():
    data = data_of(puzzle(WHISPER), "fpuzzles")
    (disc,) = data["circle"]
    assert (str(disc["value"]), disc["cells"]) == ("3", ["R1C1", "R1C2"])
    assert "on a green line" in data["ruleset"]
    released = data | {"ruleset": data["ruleset"].replace("green line", "line of broad dashes")}
    for each in (data, released):
        assert puzzle(f"fpuzzles{compress(json.dumps(each))}").about.prose is None


@pytest.mark.parametrize("name", PHRASES)
def test_each_phrase_for_fpuzzles_replaces_one_that_is_printed(name):
    rule = find_rule(GENRES["sudoku"], name)
    assert all(printed in f"{rule.sentence} {rule.more}" for printed in PHRASES[name])
