"""pzprv3, puzzle-draw and OpenSudoku files."""

import random
from dataclasses import replace
from urllib.parse import quote

import pytest

from gridpress import api
from gridpress.formats.base import Hints
from gridpress.formats.reading import read, read_text
from gridpress.formats.registry import FORMATS
from gridpress.formats.writing import write
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About, Code
from support import EXAMPLES, run

ABOUT = About(
    "A, b & <c> {d/e] 😀",
    "No",
    "2024-05-01",
    "https://puzz.link/p?sudoku/4/4/g1k23k3g",
    "3",
    "One\ntwo",
    "Rules: usual.\npzprv3\ninfo:{ puzzle: x",
)
SUDOKU = "pzprv3\nsudoku\n4\n1 . . .\n. . . .\n. . . .\n. . . .\n"
MINES = "type: mines\npuzzle: |\n  0.\n  ..\n"
GAME = "1" + "0" * 80
SHARED = ["heyawake-7x7", "masyu-7x7", "nurikabe-7x7", "skyscrapers-5x5", "slitherlink-6x6"]
FITTING = [
    *((name, to) for name in (*SHARED, "sudoku-9x9") for to in ("pzprv3", "pzl")),
    *((name, "pzprv3") for name in ("hitori-6x6", "kurodoko-7x7", "smullyanic-5x5")),
    ("sudoku-killer-6x6", "pzl"),
    ("sudoku-thermo-6x6", "pzl"),
    ("sudoku-9x9", "opensudoku"),
]


def one(text, **hints):
    (entry,) = read_text(text, hints=Hints(**hints))
    return entry.puzzle or entry.error


def example(name):
    (entry,) = read(str(EXAMPLES / f"{name}.yaml"))
    return replace(entry.puzzle, about=ABOUT, codes=())


def values(puzzle, kind):
    return {clue.place: clue.value for clue in puzzle.of_kind(kind)}


def xml(inside):
    return f"<opensudoku>\n{inside}\n</opensudoku>"


@pytest.mark.parametrize(("name", "to"), FITTING)
def test_a_puzzle_comes_back_with_its_details_and_solution(name, to):
    puzzle = example(name)
    puzzle = replace(puzzle, solution=api.verify(puzzle).solution)
    assert puzzle.solution
    assert one(write(puzzle, to)[0]) == puzzle


@pytest.mark.parametrize(
    ("query", "to"),
    [
        ("nurikabe/3/2/1g-10h+100", "pzl"),
        ("nurikabe/3/2/1g-10h+100", "pzprv3"),
        ("hitori/2/2/@-10h.", "pzprv3"),
        ("heyawake/3/3/4000.", "pzprv3"),
        ("heyawake/1/3/o1h", "pzprv3"),
        ("masyu/f/2/1/i", "pzprv3"),
        ("slither/v:odd/3/2/.k", "pzprv3"),
        ("mines/4/1/0123", "pzl"),
    ],
)
def test_awkward_clues_survive(query, to):
    puzzle = one(f"https://puzz.link/p?{query}")
    assert one(write(puzzle, to)[0]) == puzzle


@pytest.mark.parametrize(
    ("source", "to"),
    [
        ("minesweeper-7x7", "pzprv3"),
        ("minesweeper-7x7", "pzl"),
        ("sudoku-irregular-6x6", "pzprv3"),
        ("sudoku-irregular-6x6", "pzl"),
        ("doppelganger-9x9", "opensudoku"),
        ("heyawake/5/5/00000000a", "pzl"),
        ("heyawake/3/3/40001", "pzl"),
        ("slither/3/2/.k", "pzl"),
        ("masyu/f/2/2/00", "pzl"),
    ],
)
def test_what_does_not_fit_is_a_serious_loss_and_marks_the_file(source, to):
    puzzle = one(f"https://puzz.link/p?{source}") if "/" in source else example(source)
    text, losses = write(puzzle, to)
    assert losses[0].serious
    assert one(text).unknown


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SUDOKU[:-8], "cut short"),
        (SUDOKU.replace("1 . . .", "1 . ."), "line 4: this row should have 4"),
        (SUDOKU + ". . . .\n" * 5, "goes on"),
        (SUDOKU + 'info:{"metadata": {', "info: section is damaged"),
        ("pzprv3\nnosuch\n4\n4\n", "'nosuch' is not supported"),
        ("pzprv3\nhitori\n101\n4\n", "100x100"),
        (MINES.replace("0.", "0?"), "line 3: '?' is not a clue"),
        (MINES + "  .\n", "line 5: this row has 1"),
        (MINES.replace("type: mines\n", ""), "no type"),
        ("type: thermosudoku\npuzzle: |\n  ab..\n  b...\n  ....\n  ....", "one thermometer"),
        (xml(f'<game data="{GAME[1:]}"/>'), "80 cells"),
        (xml(f'<game data="{GAME}"/>')[:-5], "cut short"),
        (xml('<game data="version: 1 1|-|0|"/>'), "cut short"),
        ('<!DOCTYPE opensudoku [<!ENTITY a "b">]>' + xml("<name>&a;</name>"), "DOCTYPE"),
    ],
)
def test_errors_name_their_cause(text, cause):
    assert cause in one(text).cause


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("v:odd\n" + SUDOKU, "v:odd"),
        (SUDOKU.replace("4\n", "4\nx\n"), "'x'"),
        (SUDOKU + 'info:{"extra": 1}', "'extra'"),
        (MINES + "total: 3\n", "'total'"),
        (MINES.replace("mines", "double\nrender-as: mines"), "'double'"),
        ("type: skyscrapers\npuzzle:\n  digits: 1-2\n  top: [1,-,-]\n", "'digits'"),
        (xml(f'<game data="{GAME}" diagonal="1"/>'), "'diagonal'"),
        (xml(f'<cages/><game data="{GAME}"/>'), "<cages>"),
    ],
)
def test_what_is_not_known_bars_a_proof(text, named):
    (fact,) = one(text).unknown
    assert named in fact


@pytest.mark.parametrize(
    "text",
    [
        SUDOKU + ". 2 .[1,3,,] .\n" + ". . . .\n" * 3,
        "pzprv3/skyscrapers/2/2/. . . ./. q1 2 ./. . . ./. . . .",
        *(
            xml(f'<folder><game data="version: {n}&#10;1|{m}|0|2|{m}|1|{rest}"/></folder>')
            for n, m in ((1, "3,4,"), (2, "12|"), (3, "12"), (4, "12|0"), (5, "12|0|1"))
            for rest in [f"0|{m}|1|" * 79]
        ),
    ],
)
def test_entered_digits_are_neither_givens_nor_a_solution(text):
    puzzle = one(text)
    assert (values(puzzle, "given"), puzzle.solution) == ({"r1c1": 1}, None)
    assert puzzle.remarks


@pytest.mark.parametrize("start", ["https://puzz.link/p?", "http://pzv.jp/p.html?type=editor&"])
def test_a_link_may_hold_a_whole_file(start):
    puzzle = example("heyawake-7x7")
    lines = write(puzzle, "pzprv3")[0].splitlines()
    assert one(start + "/".join(quote(line, safe="") for line in lines)) == puzzle


def test_older_files_number_their_rooms():
    old = "pzprv3/heyawake/2/2/2/0 1/0 1/. ./. 1/"
    assert one(old) == one("https://puzz.link/p?heyawake/2/2/o0g1")


def test_the_case_of_a_label_counts():
    rows = "    aaAA\n" + "    ....\n" * 3
    puzzle = one(f"type: killersudoku\npuzzle:\n  cages: |\n{rows}  clues: {{a: 3, A: 7}}\n")
    assert values(puzzle, "cage") == {"r1c1": 3, "r1c3": 7}


def test_code_rows_count_from_the_bottom():
    puzzle = one(MINES + "code:\n  cell_rows_bottom: [0]\n  cell_cols: [0]\n")
    assert puzzle.codes == (Code("row", 1), Code("column", 0))
    assert one(write(puzzle, "pzl")[0]) == puzzle


def test_a_type_may_come_from_the_command_line():
    assert one(MINES.replace("type: mines\n", ""), genre="minesweeper") == one(MINES)


def test_one_bad_game_hides_no_other():
    games = f'<game data="{GAME}"/>\n<game data="12"/>\n<game data="{GAME}"/>'
    entries = read_text(xml(games), "a.xml")
    found = [(entry.source, bool(entry.puzzle)) for entry in entries]
    assert found == [("a.xml:2", True), ("a.xml:3", False), ("a.xml:4", True)]


def test_many_games_read_back_each_with_its_own_details():
    first = example("sudoku-9x9")
    puzzles = [first, replace(first, about=About(author="No")), first]
    text = FORMATS["opensudoku"].join([write(puzzle, "opensudoku")[0] for puzzle in puzzles])
    assert [entry.puzzle for entry in read_text(text)] == puzzles
    assert "<author>No</author>" in text


@pytest.mark.parametrize("to", ["pzprv3", "pzl"])
def test_several_puzzles_are_refused_with_advice(to):
    paths = EXAMPLES / "masyu-7x7.yaml", EXAMPLES / "nurikabe-7x7.yaml"
    status, out, err = run("convert", *paths, "--to", to)
    assert status and not out
    assert "one at a time" in " ".join(err.split())


@pytest.mark.parametrize(("name", "to"), FITTING)
def test_damage_gives_a_puzzle_or_a_clean_error(name, to):
    puzzle = example(name)
    text = write(replace(puzzle, solution=api.verify(puzzle).solution), to)[0]
    dice = random.Random(name + to)
    for _ in range(40):
        start = dice.randrange(len(text))
        end = start + dice.choice([0, 1, 1, 5, len(text)])
        damaged = text[:start] + dice.choice(["", *'\n 09q-#:[{<"é', text[end:][:9]]) + text[end:]
        for entry in read_text(damaged, hints=Hints(format=to)):
            assert entry.puzzle or isinstance(entry.error, InputError)
