"""Headings and solutions around typed grids, and the text that other programs write."""

from pathlib import Path

import pytest

from conformance.examples import every_genre, solved_example
from gridpress import api
from gridpress.formats import read_text
from gridpress.formats.base import Hints
from gridpress.formats.writing import write
from gridpress.puzzles import GENRES, violations

HITORI = "4 1 1\n2 4 2\n2 3 1\n4 2 2\n"
LINE, FULL = "1.....1......3.1", "1234341221434321"
OTHER, OTHER_FULL = "2.4...1......3..", "2143341212344321"
SAVED = sorted((Path(__file__).parent / "kanpen").glob("*.txt"))  # by pzprjs, from our examples


def puzzles(text, genre=None):
    entries = list(read_text(text, "t", Hints(genre=genre)))
    assert [str(entry.error) for entry in entries if entry.error] == []
    return [entry.puzzle for entry in entries]


def one(text, genre=None):
    (puzzle,) = puzzles(text, genre)
    return puzzle


def cause(text, genre=None):
    (entry,) = read_text(text, "t", Hints(genre=genre))
    return entry.error.cause


def janko(name, size, **sections):
    body = "".join(f"{key}\n{rows}\n".replace("/", "\n") for key, rows in sections.items())
    return f"begin\npuzzle {name}\n{size}\n{body}end\n"


@pytest.mark.parametrize(
    "date",
    [
        "2026-12-25",
        "25.12.2026",
        "12/25/2026",
        "25 12 2026",
        "2026 12 25",
        "25/12/26",
        "25-12-26",
        "20261225",
        "25,12,2026",
        "25 Dec 2026",
        "Dec 25, 2026",
        "25 Dec 26",
        "Fri 25 12 2026",
        "2026年12月25日",
        "2026-12-25 10:30",
        "25.12.",
        "25/12",
        "2026",
        "25. 12. 2026",
    ],
)
@pytest.mark.parametrize("width", [3, 4, 8, 10])
def test_a_date_is_no_row(date, width):
    rows = "".join(" ".join(str((r + c) % 9 + 1) for c in range(width)) + "\n" for r in range(4))
    found = one(f"Hitori\n{date}\n{rows}")
    assert (found.grid, found.clues) == (one(rows, "hitori").grid, one(rows, "hitori").clues)
    assert date in (found.about.date, found.about.notes)


def test_a_date_under_the_grid_is_no_row():
    assert one(f"{HITORI}25 12 2026", "hitori").grid.rows == 4


@pytest.mark.parametrize("text", ["3.2.2023\n..1.....\n2......3", f"25 12 26\n{HITORI}"])
def test_a_row_that_could_be_a_date_is_noted(text):
    assert "line 1 was read as a row" in one(text, "smullyan").remarks[0]


@pytest.mark.parametrize("head", ["3 4", "3x4", "size: 3x4", "3\n4", "4\n3", "1\n4 3", "1."])
def test_the_rows_decide_what_a_first_line_means(head):
    assert one(f"{head}\n{HITORI}", "hitori").clues == one(HITORI, "hitori").clues


def test_a_wrong_count_is_noted():
    assert "there are 2" in puzzles(f"3\n{LINE}\n{OTHER}")[0].remarks[-1]
    assert len(puzzles(f"2\n4 3\n{HITORI}\n4 3\n{HITORI}", "hitori")) == 2


@pytest.mark.parametrize("name", ["1. ", "1) ", "#1 ", "Puzzle 1: ", "1\t", "0a1b2c3d4e5f "])
def test_a_name_before_a_line_is_kept_and_a_slip_is_reported(name):
    cells = "12" + "." * 79
    assert one(name + cells).clues == one(cells).clues
    assert one(name + cells).about.notes == name.strip(" \t:")
    assert "80 cells" in cause(name + cells[1:])


@pytest.mark.parametrize(
    "form",
    [
        "{0}\n{1}\n{2}\n{3}",
        "{0}\nSolution: {1}\n\n{2}\nSolution: {3}",
        "Puzzle 1\n{0}\nSolution 1\n{1}\nPuzzle 2\n{2}\nSolution 2\n{3}",
        "1. {0}\n2. {2}\n\nSolutions\n1. {1}\n2. {3}",
    ],
)
def test_a_full_line_is_the_solution_of_its_puzzle(form):
    found = puzzles(form.format(LINE, FULL, OTHER, OTHER_FULL))
    assert ["".join(map(str, each.solution)) for each in found] == [FULL, OTHER_FULL]


def test_a_full_line_of_other_digits_stays_a_puzzle():
    assert len(puzzles(f"{LINE}\n{OTHER_FULL}")) == 2


@every_genre
@pytest.mark.parametrize("between", ["\n", "\nSolution\n", "\nSolution:\n\n"])
def test_a_solution_that_follows_its_puzzle_is_stored(genre, between):
    solved = solved_example(genre)
    head, answer = write(solved, "text")[0].split("# solution:\n")
    assert one(head + between + answer).solution == solved.solution


def test_a_sudoku_technique_names_no_genre():
    assert one(f"Hidden Singles\n{LINE}").genre == "sudoku"


def test_qqwings_report_names_no_genre():
    report = "Number of Singles: 3\nDifficulty: Easy\n1. Round: 1 - Mark given (Row: 1)\n"
    found = puzzles(f"{LINE}\n{FULL}\n{report}{OTHER}\n{report}2 puzzles generated in 0.1 seconds.")
    assert [(p.genre, p.about.title, p.about.difficulty) for p in found] == [
        ("sudoku", None, "Easy")
    ] * 2


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_kanpen_file_gives_its_clues_and_its_answer(path):
    found = one(path.read_text(), path.stem)
    assert found.genre == GENRES[path.stem].name
    assert found.solution
    assert api.verify(found).solution == found.solution


def test_a_players_marks_are_no_clues():
    found = one("3\n3\n3 + . \n# . . \n. 1 . \n", "nurikabe")
    assert (len(found.clues), found.solution) == (2, None)
    assert "line 4, read as a Kanpen file" in cause("3\n3\n3 + . \n# O . \n. 1 . \n", "nurikabe")


@pytest.mark.parametrize(
    "text",
    [
        janko("slitherlink", "size 2", problem="3 3/- 1", solution="x x/- -"),
        janko("masyu", "size 3", problem="b - -/- - w/- - -", solution="se ew sw/ns - ns/ne ew nw"),
        janko("hashi", "size 3", problem="3 - 2/- - -/1 - -", solution="- 2 -/a - -/- - -"),
        janko("sikaku", "size 2", problem="2 -/- 2", solution="1 1/2 2"),
        janko("kakuro", "size 3", solution="- - -/- 1 2/- 3 1"),
        janko("kakuro", "size 3", problem="x 400 300/3 - -/4 - -", solution="- - -/- 1 2/- 3 1"),
        janko("nonogram", "rows 2\ncols 3", solution="x x -/- x x"),
        janko("nonogram", "size 2", rlabels="2/1", clabels="1/2", solution="x x/- x"),
        janko("skyscrapers", "size 2", clabels="2 -/- -", rlabels="- 1/- -", solution="1 2/2 1"),
        janko(
            "starbattle",
            "size 4\ndepth 1",
            areas="1 1 2 2/1 1 2 2/3 3 4 4/3 3 4 4",
            solution="- x - -/- - - x/x - - -/- - x -",
        ),
        janko(
            "killer",
            "size 4",
            problem="3 - 7 -/7 - 3 -/10 - - -/10 - - -",
            areas="1 1 2 2/3 3 4 4/5 5 5 5/6 6 6 6",
            solution="1 2 3 4/3 4 1 2/2 1 4 3/4 3 2 1",
        ),
    ],
    ids=lambda text: text.split()[2],
)
def test_a_janko_solution_solves_its_puzzle(text):
    found = one(text)
    assert found.understood
    assert found.clues
    assert violations(found, found.solution) == []


POND = janko("nurikabe", "size 3", problem="3 - -/- - -/- 1 -", moves="Z2;aa,1;/ba,0;")


@pytest.mark.parametrize(
    "text",
    [
        POND.replace("nurikabe", "nurikabe, pairs"),
        POND.replace("size 3", "size 3\ndepth 7"),
        POND.replace("end", "pairs 1\nend"),
        POND.replace("end", "lines\n1 2\nend"),
    ],
)
def test_what_janko_has_and_we_lack_bars_the_proof(text):
    assert not one(text).understood


def test_janko_puzzles_may_follow_one_another_and_name_a_link():
    text = POND.replace("size", "source https://puzz.link/p?nurikabe/3/3/3l1g\nsize")
    assert len(puzzles(text * 2)) == 2
    page = f'<html>\n<script type="application/x-janko">\n{text}</script>\n<p>Hello</p>'
    assert one(page).clues == one(POND).clues


def test_a_long_line_of_moves_is_no_table():
    assert one(POND.replace("aa,1;", "aa,1;" * 200)).clues == one(POND).clues


def test_a_short_janko_row_names_its_line():
    assert "line 6" in cause(POND.replace("- - -", "- -"))


def test_the_edges_of_an_slk_file_are_its_answer():
    text = "2 2 # size\n33\n.1\n\n--\n--\nxx\n\n-x-\n...\n"
    assert one(text).solution == (1, 1, 1, 1, 0, 0, 1, 0, 1, 0, 0, 0)
    assert "line 3" in cause(text.replace(".1", "1"))
