from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.strategies import ANY_CHARACTER
from gridpress import api
from gridpress.formats.base import Hints
from gridpress.formats.text import FORMAT
from gridpress.formats.text.notation import clue_text, parse_clue
from gridpress.kinds.clues.regions import REGIONS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About, Code, Puzzle
from gridpress.puzzles import normalise

DYNASTY = "1 . 0 .\n. ? . .\n. . 10 2"
CLUES = {(0, 0): 1, (0, 2): 0, (1, 1): None, (2, 2): 10, (2, 3): 2}
SUDOKU = "1 . . .\n. . 2 .\n. . . .\n. 3 . 4"
GIVENS = {(0, 0): 1, (1, 2): 2, (3, 1): 3, (3, 3): 4}
LINE = "12" + "." * 78 + "9"


def read_all(text, **hints):
    return list(FORMAT.read(text, Hints(**hints)))


def read(text, **hints):
    ((_, result),) = read_all(text, **hints)
    return result


def numbers(puzzle):
    assert isinstance(puzzle, Puzzle), puzzle
    return {clue.cells[0]: clue.value for clue in puzzle.clues if clue.kind != "region"}


@pytest.mark.parametrize(
    "text",
    [
        DYNASTY,
        f"3 4\n{DYNASTY}\n",
        f"3x4\n\n{DYNASTY}",
        f"Size: 3x4\n{DYNASTY}",
        f"Court 12\n\n{DYNASTY}".replace("\n", "\r\n"),
        DYNASTY.replace("\n", "\n\n"),
        DYNASTY.replace(".", "-"),
        *(DYNASTY.replace(" ", mark) for mark in ("\t", ",", ";", ", ")),
        DYNASTY.replace(" ", ",").replace(".", ""),
        "Court,,,\n3,4,,\n" + DYNASTY.replace(" ", ",") + "\n,,,",
        DYNASTY.replace(" ", ";").replace("\n", ";\n") + ";",
    ],
)
def test_spellings_of_a_grid(text):
    assert FORMAT.detect(text)
    puzzle = read(text, genre="smullyan")
    assert numbers(puzzle) == CLUES
    assert puzzle.grid == Grid.of(3, 4)


@pytest.mark.parametrize(
    "text",
    [
        SUDOKU,
        SUDOKU.replace(".", "0"),
        SUDOKU.replace(" ", ""),
        SUDOKU.replace(" ", ",").replace(".", ""),
        "1.....2......3.4",
        "Grid 01\n1000\n0020\n0000\n0304",
        "#AAnn\n#B03-08-2006\n1...\n..2.\n....\n.3.4",
        "*-----*\n|1.|..|\n|..|2.|\n|--+--|\n|..|..|\n|.3|.4|\n*-----*",
        "1 . | . .\n. . | 2 .\n\n. . | . .\n. 3 | . 4",
        "1---\n--2-\n----\n-3-4",
    ],
)
def test_spellings_of_a_sudoku(text):
    assert FORMAT.detect(text)
    puzzle = read(text)
    assert numbers(puzzle) == GIVENS
    assert puzzle.of_kind("region") == list(REGIONS.usual(puzzle.grid))


def test_a_title_names_the_genre_and_other_words_are_kept():
    puzzle = read(f"Smullyanic Dynasty 7\n{DYNASTY}\nGood luck")
    assert puzzle.genre == "smullyanic-dynasty"
    assert puzzle.about == About(title="Smullyanic Dynasty 7", notes="Good luck")
    assert "line 5" in puzzle.remarks[0]


def test_zero_is_a_digit_where_the_rules_say_so():
    text = SUDOKU.replace("3", "0")
    assert numbers(read(text, genre="sudoku", rules=("Doppelganger",)))[3, 1] == 0
    assert "not a digit" in read(text, genre="sudoku").cause
    zeros = SUDOKU.replace(".", "0")
    assert "0 is a digit" in read(zeros, genre="sudoku", rules=("doppelganger",)).cause


@pytest.mark.parametrize(
    ("start", "values"), [("AP", [1, 16]), ("1G", [1, 16]), ("09F", [1, 10, 16])]
)
def test_lettered_digits(start, values):
    assert list(numbers(read(start.ljust(256, "."))).values()) == values


@pytest.mark.parametrize("rooms", ["AAAB\nCABB\nCCDB\nCDDD", "1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4"])
@pytest.mark.parametrize("between", ["\n", "\n\n", "\nregions:\n"])
def test_room_maps(rooms, between):
    puzzle = read(f"4 4\n{SUDOKU}{between}{rooms}")
    assert puzzle.of_kind("region")[0].cells == ((0, 0), (0, 1), (0, 2), (1, 1))


def test_a_solution_may_follow():
    answer = "1 2 4 3\n3 4 2 1\n4 1 3 2\n2 3 1 4"
    assert read(f"{SUDOKU}\n\n{answer}").solution == tuple(map(int, answer.split()))
    assert read("1.....2......3.4:1:1243342141322314").solution == tuple(map(int, answer.split()))


def test_one_bad_line_hides_no_other():
    results = read_all(f"{LINE}\n{LINE[1:]}\n\n{LINE.replace('2', 'k')}\n{LINE}\n")
    assert [number for number, _ in results] == [1, 2, 4, 5]
    assert "80 cells" in results[1][1].cause
    assert "r1c2" in results[2][1].cause
    assert numbers(results[3][1]) == {(0, 0): 1, (0, 1): 2, (8, 8): 9}


def test_one_bad_grid_hides_no_other():
    short = DYNASTY.rpartition("\n")[0]
    text = f"3 4\n{short}\n\n3 4\n{DYNASTY.replace('?', '')}\n\n3 4\n{DYNASTY}"
    (_, first), (_, second), (line, third) = read_all(text, genre="smullyan")
    assert "2 rows" in first.cause
    assert "line 7 has 3 cells" in second.cause
    assert (line, numbers(third)) == (10, CLUES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no grid"),
        (DYNASTY.replace("1 . 0", "1 oo 0"), "r1c2"),
        (f"3 4\n{DYNASTY}\n1 1 1 1", "line 5 is a row too many"),
        (f"3 5\n{DYNASTY}", "5 wide"),
        ("1 oo 0\n1 1 1", "r1c2"),
        (f"size: 4x3\n3 4\n{DYNASTY}", "both 4x3 and 3x4"),
        (f"3 4 9\n{DYNASTY}", "third number"),
        (f"{DYNASTY}\n\n1 1 1 1\n2 2 2 2", "gap before line 5"),
        (f"rule: doppelganger\n{DYNASTY}", "did you mean 'rules'"),
        (f"genre: sudoku\n{DYNASTY}", "two genres"),
        (f"{DYNASTY}\nline: r1c1 r1c2", "no use for 'line'"),
    ],
)
def test_errors_name_their_cause(text, cause):
    assert cause in read(text, genre="smullyan").cause


def test_a_genre_is_not_guessed_from_a_doubtful_grid():
    assert "--genre" in read(DYNASTY).cause
    assert "--genre" in read(SUDOKU.replace("3", "4")).cause


def variant_sudoku():
    grid = Grid.of(4, 4)
    clues = (
        *(Clue("region", row) for row in grid.row_cells),
        Clue("given", ((0, 0),), 0),
        Clue("outside", (), 2, ("skyscrapers", "numbered-rooms"), ((-1, 1),)),
        Clue("line", ((0, 1), (0, 2), (1, 1), (0, 1)), rules=("triangular-product",)),
    )
    about = About(title="Δ a<b: #1", author=' "Ann"', notes="one\n\n# genre: two")
    codes = (Code("row", 1), Code("column", 3))
    solution = (0, 1, 2, 3) * 4
    return normalise(
        Puzzle("sudoku", grid, clues, ("doppelganger",), about, codes, solution, unknown=("fog",))
    )


def test_our_text_reads_back_whole():
    puzzles = [variant_sudoku(), read(DYNASTY, genre="smullyan"), read(LINE), variant_sudoku()]
    text = FORMAT.join([FORMAT.write(puzzle) for puzzle in puzzles])
    assert FORMAT.detect(text)
    assert [puzzle for _, puzzle in read_all(text)] == puzzles


@given(st.integers(1, 5), st.integers(1, 5), st.text(ANY_CHARACTER), st.data())
def test_any_dynasty_reads_back(rows, cols, title, data):
    grid = Grid.of(rows, cols)
    values = data.draw(
        st.dictionaries(st.sampled_from(grid.cells), st.none() | st.integers(0, 120))
    )
    clues = tuple(Clue("number", (cell,), value) for cell, value in values.items())
    solution = data.draw(st.tuples(*[st.integers(0, 1)] * (rows * cols)))
    puzzle = normalise(Puzzle("smullyanic-dynasty", grid, clues, about=About(title)))
    for each in (puzzle, replace(puzzle, solution=solution)):
        assert read(FORMAT.write(each)) == each


@pytest.mark.parametrize("value", [None, 0, -3, "12", "a = b", (), (1, 2)])
def test_the_notation_holds_any_clue(value):
    clue = Clue("region", ((1, 1), (0, 0)), value, ("a-b", "c"), ((-1, 2),))
    assert parse_clue(clue_text(clue, REGIONS, variant_sudoku()), REGIONS) == clue


@given(st.lists(st.sampled_from([*"12.,x#-|A \n\n", "3 4\n", "solution:\n", "regions:", "Hi"])))
def test_no_text_gives_a_traceback_or_silence(pieces):
    for genre in (None, "sudoku", "smullyan"):
        results = read_all("".join(pieces), genre=genre)
        assert results
        assert all(isinstance(result, Puzzle | InputError) for _, result in results)


def test_published_one_line_sudoku(corpus):
    text = (corpus / "sudoku-classic.txt").read_text()
    lines = text.splitlines()[:200]
    for line, (_, puzzle) in zip(lines, read_all("\n".join(lines)), strict=True):
        givens = {divmod(at, 9): int(char) for at, char in enumerate(line) if char not in ".0"}
        assert numbers(puzzle) == givens


def test_an_empty_last_column_needs_a_size_line():
    assert "last column" in read("1,.,0,\n.,2,.,", genre="smullyan").remarks[0]
    assert read("2x4\n1,.,0,\n.,2,.,", genre="smullyan").grid == Grid.of(2, 4)


@pytest.mark.parametrize(
    ("genre", "first", "rows"),
    [("fillomino", "3,3,3", 4), ("slitherlink", "3 3 3", 4), ("minesweeper", "3 3 3", 3)],
)
def test_three_numbers_are_a_size_only_where_the_third_has_a_use(genre, first, rows):
    grid = api.load_text(f"{genre}\n{first}\n" + f"{first.replace('3', '.')}\n" * 3).grid
    assert (grid.rows, grid.cols) == (rows, 3)
