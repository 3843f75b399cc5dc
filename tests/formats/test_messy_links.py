"""Links as people send them, in every link format."""

import json
from dataclasses import replace
from functools import cache
from urllib.parse import quote

import pytest

from gridpress.formats import read, read_text, write
from gridpress.formats.registry import FORMATS
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About
from gridpress.solve.verifier import verify
from published import sampled
from support import EXAMPLES, records

LINKS = [name for name, each in FORMATS.items() if each.link]
SUDOKU_ONLY = {"fpuzzles", "ipuz", "opensudoku", "sudokuwiki"}
OPEN_END = "https://puzz.link/p?nurikabe/3/2/2j."
LARGE = "https://puzz.link/p?nurikabe/20/20/+12czzzzzzzzzzzzzzzzzzzy"
TITLE = 'zZ z9 zO, "A&B" <i>1 < 2</i> 100%2C = 🧩'


def only(text):
    (entry,) = read_text(text, "sent")
    assert entry.puzzle, entry.error
    return entry.puzzle


@cache
def sudoku():
    (entry,) = read(str(EXAMPLES / "sudoku-9x9.yaml"))
    return entry.puzzle


@cache
def link_in(name):
    return write(sudoku(), name)[0]


def encoded(link):
    return quote(link, safe="")


WAYS = {
    "angles": "<{}>".format,
    "markdown": "[today's puzzle]({})".format,
    "markdown of itself": lambda link: f"[{link[:40]}...]({link})",
    "bold": "**{}**".format,
    "code": "`{}`".format,
    "spoiler": "||{}||".format,
    "slack": "<{}|a puzzle>".format,
    "html": lambda link: f'<a href="{link.replace("&", "&amp;")}">play</a>',
    "tracking": "{}&fbclid=IwAR0a-1_b&utm_source=chat".format,
    "sentence": "Try this one: {}.".format,
    "brackets": "It is hard ({}), is it not?".format,
    "chat": "[10:42] Ann: have a go at {} and add a bad review!".format,
    "spreadsheet": 'Sudoku,"{}",easy'.format,
    "bullet": "1. {}".format,
    "redirect": lambda link: f"https://www.google.com/url?q={encoded(link)}&sa=D",
    "two redirects": lambda link: (
        "https://l.facebook.com/l.php?u=" + encoded(f"https://t.example/?to={encoded(link)}&x=1")
    ),
    "archive": "https://web.archive.org/web/2021/{}".format,
    "inside a puzzle link": "https://puzz.link/p?{}".format,
    "encoded": encoded,
    "plus as space": lambda link: link.replace("+", " "),
    "plus as space, in chat": lambda link: f"Look {link.replace('+', ' ')} is fun",
    "plus encoded": lambda link: link.replace("+", "%2B"),
    "no scheme": lambda link: "see " + link.removeprefix("https://"),
    "unseen marks": lambda link: f"{link[:50]}\u200b{link[50:]}\u200e",
    "wrapped": lambda link: "\n".join(link[at : at + 60] for at in range(0, len(link), 60)),
    "under a heading": "Monday\n======\n{}\nThanks\n".format,
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", LINKS)
def test_a_link_survives_its_journey(name, way):
    assert only(WAYS[way](link_in(name))).clues == sudoku().clues


@pytest.mark.parametrize("plus", ["+", " ", "%2B", "%2b"])
def test_a_plus_that_is_part_of_a_clue(plus):
    assert [clue.value for clue in only(LARGE.replace("+", plus)).clues] == [300]


def test_a_final_dot_is_a_clue_or_punctuation_as_the_grid_needs():
    for sent in (OPEN_END, f"{OPEN_END}.", f"({OPEN_END})", f"{OPEN_END}!"):
        assert [clue.value for clue in only(sent).clues] == [2, None]
    for sent in (OPEN_END[:-1], f"{OPEN_END[:-1]} g", f"{OPEN_END[:-1]} 1"):
        (entry,) = read_text(sent)
        assert "final '.'" in entry.error.cause


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("puzzlink", "https://puzz.link/p?", "http://pzv.jp/p.html?"),
        ("puzzlink", "p?sudoku", "p.html?sudoku_edit"),
        ("penpa", "penpa-edit/#", "penpa-edit/index.html?"),
        ("penpa", "swaroopg92", "opt-pan"),
        ("fpuzzles", "https://www.", "http://"),
        ("fpuzzles", "www.f-puzzles.com/?load=", "sudokupad.app/fpuzzles"),
        (
            "fpuzzles",
            "www.f-puzzles.com/?load=",
            "app.crackingthecryptic.com/sudoku/?puzzleid=fpuz",
        ),
    ],
)
def test_other_addresses(name, old, new):
    assert old in link_in(name)
    assert only(link_in(name).replace(old, new)).clues == sudoku().clues


@pytest.mark.parametrize("name", LINKS)
def test_a_link_cut_short_is_never_a_partial_grid(name):
    link = link_in(name)
    for end in (*range(10, len(link), len(link) // 40), *range(len(link) - 6, len(link))):
        (entry,) = read_text(link[:end])
        assert entry.error or entry.puzzle.clues == sudoku().clues


def test_words_in_a_list_are_passed_over_with_a_remark():
    text = f"Week 1\n{OPEN_END} or {LARGE}\n\nAnn: thanks, I liked both!\nNurikabbe {LARGE}\n"
    first, second, third = read_text(text, "list")
    assert [first.source, second.source, third.source] == ["list:2", "list:2", "list:5"]
    assert first.puzzle.remarks == ("line 1 holds no link, and was passed over",)
    assert second.puzzle == only(LARGE)
    assert "did you mean 'nurikabe'" in third.error.cause


def test_a_piece_of_a_link_is_not_passed_over():
    _, piece = read_text(f"{OPEN_END}\n\n{link_in('penpa')[-80:]}")
    assert "is not a link" in piece.error.cause


def test_a_grid_may_name_its_origin():
    assert only(f"url: {OPEN_END}\n1...\n..2.\n....\n.3.4").about.url == OPEN_END


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("genre", ["hitori", "nurikabe"])
def test_zeros_and_long_numbers_are_kept_or_named_as_lost(name, genre):
    values = range(1, 18) if genre == "hitori" else [9, 10, 15, 16, 99, 100, 255, 256, *"........."]
    rows = [" ".join(map(str, values))] + [
        " ".join("1" * 17 if genre == "hitori" else "." * 17)
    ] * 16
    puzzle = only("\n".join([f"# genre: {genre}", *rows]))
    for each in (puzzle, only("# genre: slitherlink\n0 . 3\n. 0 .")):
        try:
            text, lost = write(each, name)
        except InputError:
            assert name in (*SUDOKU_ONLY, "tatham", "pzl")
        else:
            kept = not any(loss.serious for loss in lost) and only(text).clues == each.clues
            assert kept or name in SUDOKU_ONLY or (name == "pzl" and lost)


@pytest.mark.parametrize(
    "name", [name for name in FORMATS if name not in ("puzzlink", "sudokuwiki", "tatham")]
)
def test_a_title_is_not_garbled(name):
    text, _ = write(replace(sudoku(), about=About(title=TITLE)), name)
    assert only(text).about.title == TITLE


@pytest.mark.parametrize("name", FORMATS)
def test_a_solution_is_not_taken_for_givens(name):
    solved = replace(sudoku(), solution=verify(sudoku()).solutions[0])
    assert only(write(solved, name)[0]).clues == sudoku().clues


def test_every_published_link_is_read_or_clearly_refused(corpus):
    files = ([row for row in records(path) if row.get("url")] for path in corpus.rglob("*.jsonl"))
    links = [row["url"] for rows in files for row in sampled(rows)]
    entries = list(read_text("\n".join(links), "all"))
    assert [entry.source for entry in entries] == [f"all:{n + 1}" for n in range(len(links))]
    causes = [entry.error.cause for entry in entries if entry.puzzle is None]
    assert len(causes) < len(links) * 0.7
    assert not [cause for cause in causes if "not a link" in cause or len(cause.split()) < 6]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {
                "size": 4,
                "grid": [[{"value": 1, "given": True}, {"value": 2}, {}, {}], *[[{}] * 4] * 3],
            }
        ),
        "[Puzzle]\n1...\n....\n....\n....\n[State]\n12..\n....\n....\n....",
        "pzprv3\nsudoku\n4\n1 . . .\n" + ". . . .\n" * 3 + ". 2 . .\n" + ". . . .\n" * 3,
    ],
)
def test_an_entered_digit_is_not_a_given(text):
    assert [clue.value for clue in only(text).of_kind("given")] == [1]
