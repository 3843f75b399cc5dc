"""The plain-text layouts of other programs, and the slips that people make in them."""

import pytest

from gridpress.formats import Hints, read_text

LINE = "12" + "." * 37 + "5" + "." * 40 + "9"
ROWS = [LINE[at : at + 9] for at in range(0, 81, 9)]
GIVENS = {(0, 0): 1, (0, 1): 2, (4, 3): 5, (8, 8): 9}
SMALL = "1 . . .\n. . 2 .\n. . . .\n. 3 . 4"
SIDES = "2 . . . 1\n. 3 . . .\n. . 4 . .\n5 . . . ."
INNER = ". . . . .\n. 2 . . .\n. . . . .\n. . . . .\n. . . . ."
BORDERED = """\
. 2 . . . 1 .
. . . . . . 5
. . 2 . . . .
4 . . . . . .
. . . . . . .
. . . . . . .
. . 3 . . . ."""
LABELLED = "top: 2 . . . 1\nbottom: . 3 . . .\nleft: . . 4 . .\nright: 5 . . . ."


def only(text, genre=None):
    (entry,) = read_text(text, "p", Hints(genre=genre))
    assert entry.puzzle, entry.error
    return entry.puzzle


def boxed(bar, rule, gap):
    rows = [bar.join(gap.join(row[at : at + 3]) for at in (0, 3, 6)) for row in ROWS]
    return f"\n{rule}\n".join("\n".join(rows[at : at + 3]) for at in (0, 3, 6))


@pytest.mark.parametrize(
    "text",
    [
        *(LINE.replace(".", blank) for blank in ".0_*X- "),
        " ".join(LINE),
        ",".join(LINE).replace(".", ""),
        "quizzes\n" + LINE.replace(".", "0"),
        "#AAnn\n#B03-08-2006\n" + "\n".join(ROWS),
        "[Puzzle]\n" + "\n".join(ROWS) + "\n[State]\n123......\n" + "\n".join(ROWS[1:]),
        "Grid 01\n" + "\n".join(ROWS).replace(".", "0"),
        boxed("|", "-----------", ""),
        boxed("|", "---+---+---", "").replace(".", "X"),
        "*-----------*\n|"
        + boxed("|", "---+---+---", "").replace("\n", "|\n|")
        + "|\n*-----------*",
        "Version 4.2n\n" + boxed(" | ", "------+-------+------", " "),
        "\n".join(",".join(row) for row in ROWS).replace(".", ""),
    ],
)
def test_spellings_of_a_classic(text):
    assert {clue.cells[0]: clue.value for clue in only(text).of_kind("given")} == GIVENS


def test_spaces_for_blanks_must_all_be_there():
    line = LINE.replace(".", " ")
    good, bad = read_text(f" {line[:-1]}\n{line[:70]}3", "p")
    assert good.puzzle.of_kind("given")[0].cells == ((0, 1),)
    assert "71 characters" in bad.error.cause


def test_two_digits_to_a_cell():
    givens = only("0116" + "00" * 253 + "10").of_kind("given")
    assert [clue.value for clue in givens] == [1, 16, 10]


def test_one_bad_line_in_a_thousand():
    lines = [LINE.replace(".", "0")] * 1000
    lines[616] = "oops" + lines[616]
    entries = list(read_text("\n".join(lines), "all.sdm"))
    assert len(entries) == 1000
    assert [entry.error.place for entry in entries if entry.error] == ["all.sdm:617"]


@pytest.mark.parametrize(
    "text",
    [
        BORDERED,
        f"5 5\n{BORDERED}",
        f"5\n{BORDERED}",
        BORDERED.replace(".", "0"),
        BORDERED.replace(" ", ""),
        BORDERED.replace(" ", ",").replace(".", ""),
        " " + BORDERED[1:-2].replace("1 .\n", "1\n").replace("\n. . 3", "\n  . 3"),
        f"5 5\n{SIDES}\n{INNER}",
        f"5 5 5\n{SIDES}\n\n{INNER}".replace(".", "-"),
        f"5 5\n{INNER}\n\n{SIDES}",
        LABELLED.replace(": ", "\n") + f"\n\n{INNER}",
    ],
)
def test_skyscrapers_layouts(text):
    expected = only(f"{INNER}\n{LABELLED}", "skyscrapers").clues
    assert len(expected) == 6
    assert only(text, "skyscrapers").clues == expected
    both = read_text(f"Skyscrapers 1\n{text}\n\nSkyscrapers 2\n{text}")
    assert [entry.puzzle.clues for entry in both] == [expected] * 2


@pytest.mark.parametrize(
    "text",
    [
        LABELLED,
        f"5 5\n{LABELLED}",
        f"5 5\n{SIDES}",
        f"5 5\n{SIDES}\n".replace(" ", ",").replace("\n", ",\n"),
    ],
)
def test_skyscrapers_needs_no_empty_grid(text):
    assert only(text, "skyscrapers").clues == only(BORDERED, "skyscrapers").clues[1:]


def test_three_spellings_of_a_small_skyscrapers():
    labelled = only("top: 3 . .\nright: . 2 .", "skyscrapers")
    assert only(".3...\n.....\n....2\n.....\n.....", "skyscrapers") == labelled
    assert only("3 3\n3 . .\n. . .\n. . .\n. 2 .", "skyscrapers") == labelled


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("rooms", "cause"),
    [
        ("1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 1", "the 1 at r4c4 is cut off"),
        ("1 1 1 2\n3 1 2 2\n3 3 . 2\n3 4 4 4", "r3c3 is in no region"),
        ("1 1 1 2\n3 1 2 2\n3 3 2\n3 4 4 4", "has 3 cells"),
        ("AAAB\nCABB\nCCDB\nCDDA", "the A at r4c4 is cut off"),
        ("AAAB\nCAB\nCCDB\nCDDD", "has 3 cells"),
        ("AAAAB\nCABB\nCCDB\nCDDD", "has 5 cells"),
        ("AAAB\nCABB\nCCDB", " row"),
    ],
)
def test_a_mistyped_map_fails_its_puzzle(rooms, cause, between):
    (entry,) = read_text(SMALL + between + rooms)
    assert cause in entry.error.cause


def test_a_lettered_map_ends_an_oblong_grid():
    puzzle = only("Heyawake\n2 . . .\n. . . .\n. . 0 .\n\nA A B B\nA A B B\nC C C C")
    assert (str(puzzle.grid), len(puzzle.clues)) == ("3x4", 5)


@pytest.mark.parametrize("head", ["Rooms", "areas:", "4 4"])
def test_a_map_may_have_a_heading(head):
    puzzle = only(f"{SMALL}\n\n{head}\n1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4")
    assert puzzle.of_kind("region")[0].cells == ((0, 0), (0, 1), (0, 2), (1, 1))


@pytest.mark.parametrize("text", ["2 4 3\n1 . . 0\n. . . .", "2,4,3,\n1,,,0\n.,.,.,."])
def test_a_size_line_gives_the_mine_total(text):
    puzzle = only(text, "minesweeper")
    assert [clue.value for clue in puzzle.of_kind("mine total")] == [3]
    assert [clue.value for clue in puzzle.of_kind("number")] == [1, 0]


@pytest.mark.parametrize(
    ("rest", "line"),
    [
        ("grid: |\n  1 . . .\n  . . . .\n  . 7 . .\n  . . . .", 6),
        ("lines:\n- {rule: renban, cells: r1c1 r1c2}\n- {rule: nonesuch, cells: r2c1 r2c2}", 5),
        ("cages:\n- {sum: 3, cells: r1c1 r1c2}\n- {sum: 3, cells: r2c1 r2c1}", 5),
        ("title: T\nsolution-code: row 7", 4),
        ("title: T\nrules: renban", 4),
    ],
)
def test_a_puzzle_files_error_names_the_line_at_fault(rest, line):
    (entry,) = read_text(f"genre: sudoku\nsize: 4\n{rest}", "p.yaml")
    assert entry.error.place == f"p.yaml:{line}"
