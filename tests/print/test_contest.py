from dataclasses import replace

import pytest

from gridpress.book.codes import code_of
from gridpress.book.contents import BookError
from gridpress.book.contest import volumes
from gridpress.book.contest.checks import revealed
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Code
from gridpress.puzzles import GENRES
from print.shelf import book, genre_item, item, words

NINE = "497586321"


def contest(*puzzles, **fields):
    puzzles = puzzles or (item("sudoku-9x9", [5], 40), item("sudoku-killer-6x6", [3], 25))
    example = item("sudoku-irregular-6x6", [2])
    return book(("Sudoku", example, *puzzles), template="contest", **fields)


def test_each_code_is_only_where_it_belongs():
    made = volumes(contest())
    assert [volume.suffix for volume in made] == ["", "-instructions", "-key"]
    main, instructions, key = (words(volume.pages) for volume in made)
    assert [NINE in text for text in (main, instructions, key)] == [False, False, True]
    assert ["246513" in text for text in (main, instructions, key)] == [False, True, False]
    assert all("Total 65" in text for text in (main, instructions, key))
    assert "40 points" in main
    assert "Killer cages" in instructions
    assert not made[0].warnings


def test_the_puzzle_booklet_does_not_depend_on_the_solutions():
    real = item("sudoku-9x9", [5], 40)
    wrong = replace(real, solution=real.solution[::-1], link="https://example.org/solved")
    assert volumes(contest(real))[0].pages == volumes(contest(wrong))[0].pages


def test_the_instructions_do_not_depend_on_the_contest_grids():
    real = item("minesweeper-7x7", [3, 4], 10)
    clues = tuple(replace(clue, value=clue.value + 1) for clue in real.puzzle.clues[1:])
    other = replace(real, puzzle=replace(real.puzzle, clues=clues))
    one, two = volumes(contest(real)), volumes(contest(other))
    assert one[1].pages == two[1].pages
    assert one[0].pages != two[0].pages


def test_every_puzzle_without_a_code_is_reported():
    with pytest.raises(BookError, match="solution-code") as caught:
        volumes(contest(item("sudoku-9x9"), item("hitori-6x6", [1]), item("masyu-7x7")))
    assert [problem.place for problem in caught.value.problems] == ["sudoku-9x9", "masyu-7x7"]


@pytest.mark.parametrize(("blanks", "warned"), [(0, True), (1, True), (2, False)])
def test_a_code_that_the_givens_reveal_is_warned_of(blanks, warned):
    real = item("sudoku-9x9", [1], 10)
    kind = next(clue.kind for clue in real.puzzle.clues if len(clue.cells) == 1)
    row = [Clue(kind, ((0, col),), real.solution[col]) for col in range(blanks, 9)]
    rest = [clue for clue in real.puzzle.clues if clue.kind != kind or clue.cells[0][0]]
    easy = replace(real, puzzle=replace(real.puzzle, clues=(*row, *rest)))
    assert any("alone reveal" in text for text in volumes(contest(easy))[0].warnings) == warned


@pytest.mark.parametrize("name", ["smullyanic-5x5", "nurikabe-7x7", "slitherlink-6x6", "masyu-7x7"])
def test_an_open_row_is_not_warned_of(name):
    assert not list(revealed(item(name, [1, 2, 3])))


def test_a_grid_that_cannot_fit_is_an_error():
    made = contest()
    section = replace(made.sections[0], layout=replace(made.sections[0].layout, cell=30))
    with pytest.raises(BookError, match=r"sudoku-9x9: its cells would be only"):
        volumes(replace(made, sections=(section,)))


def test_a_vendor_pads_only_the_puzzle_booklet():
    home, vendor = volumes(contest()), volumes(contest(printer="kdp"))
    assert len(vendor[0].pages) == 24
    assert [len(v.pages) for v in vendor[1:]] == [len(v.pages) for v in home[1:]]


def test_small_puzzles_share_pages():
    made = volumes(contest(*[item("hitori-6x6", [1, 2], 5)] * 4))
    assert [words([page]).count("5 points") for page in made[0].pages[2:]] == [2, 2]


@pytest.mark.parametrize("genre", GENRES)
def test_the_code_of_every_genre_keeps_a_secret_and_reaches_the_key(genre):
    worked = genre_item(genre)
    rows = tuple(Code("row", row) for row in range(worked.puzzle.grid.rows))
    assert len([*revealed(replace(worked, puzzle=replace(worked.puzzle, codes=rows)))]) < len(rows)
    *_, key = volumes(book(("Round", worked, worked), template="contest"))
    assert f" {code_of(worked)} " in words(key.pages)


def test_the_instructions_give_each_genre_of_a_section_its_name_and_its_own_code():
    puzzles = item("masyu-7x7", [3, 4]), item("hitori-6x6", [1]), item("masyu-7x7", [2, 5])
    text = words(volumes(book(("Lot", None, *puzzles), template="contest"))[1].pages)
    _, masyu, hitori = text.split("FOR PUZZLE ")
    assert masyu.startswith("1, 3 Masyu") and hitori.startswith("2 Hitori")
    assert masyu.count("Solution code") == hitori.count("Solution code") == 1
