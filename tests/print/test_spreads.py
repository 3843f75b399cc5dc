"""What a designer looks for when paging through a book: level grids, full pages, no repeats."""

from dataclasses import replace

import pytest

from gridpress import api
from gridpress.book import matter
from gridpress.book.contents import BookError, Item, LayoutChoices, Section
from gridpress.book.contest import volumes
from gridpress.book.layout.interior import lay_out
from gridpress.book.layout.misfits import on_fitting_trim
from gridpress.book.layout.tiles import solution_sheet
from gridpress.book.press import cover_pdf
from gridpress.book.press.cover import grids as cards
from gridpress.book.walkthrough.diagrams import Diagram
from gridpress.draw.box import MM, Figure
from gridpress.draw.plain import plain
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Code, Puzzle
from gridpress.model.sheet import (
    BLACK,
    LIGHT,
    WHITE,
    Fill,
    Line,
    Outline,
    Role,
    Shape,
    Sheet,
    Text,
    centre,
    lightness,
)
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import load
from print.shelf import book as shelved
from print.shelf import genre_item, words
from print.test_layout import book, boxes, drawing, item, runs, texts
from support import ROOT


def frames(page):
    """Left, top and width in millimetres of each square grid."""
    found = (
        tuple(round(value / MM, 1) for value in (x, y, box.width))
        for x, y, box in boxes(page)
        if box.width == box.height > 15 * MM and any(isinstance(ink, Figure) for ink in box.ink)
    )
    return list(found)


def pages_with(sign, source):
    pages = zip(lay_out(source)[0].pages, texts(source), strict=True)
    return [frames(page) for page, text in pages if sign in text]


def tops(grids):
    return sorted({top for _, top, _ in grids})


def test_grids_of_different_sizes_hang_from_the_same_lines_on_every_page():
    small, large = item("smullyanic-5x5"), item("smullyanic-6x6")
    source = book(*[small] * 4, *[large] * 5, layout=LayoutChoices(per_page=2))
    *_, smalls, mixed, larges, last = pages_with("Solution on page", source)
    assert len({grids[0][2] for grids in (smalls, larges)}) == 2
    assert tops(smalls) == tops(mixed) == tops(larges)
    assert tops(last) == tops(larges)[: len(last)]


def test_a_short_last_row_of_solutions_keeps_to_the_columns_and_lines():
    source = book(*[item("smullyanic-6x6")] * 28, layout=LayoutChoices(solutions_per_page=9))
    *_, full, last = pages_with("Puzzle on page", source)
    assert len(full) == 9 and len(last) % 3 == 1
    # One is a left-hand page, so compare from each page's first grid.
    places = [[(round(x - grids[0][0]), y) for x, y, _ in grids] for grids in (full, last)]
    assert places[1] == places[0][: len(last)]


def test_a_last_puzzle_stays_in_its_column():
    source = book(*[item("smullyanic-5x5")] * 9, layout=LayoutChoices(per_page=4))
    grids = [grid for page in pages_with("Solution on page", source) for grid in page]
    assert len(grids) == 9 and len({width for *_, width in grids}) == 1
    assert grids[-1][0] + grids[-1][2] < 3.2 * 25.4


@pytest.mark.parametrize(("cell", "width"), [(None, 84), (10, 40)])
def test_a_small_grid_alone_on_its_page_grows_unless_its_size_is_given(cell, width):
    source = book(*[drawing(4)] * 3, layout=LayoutChoices(per_page=1, cell=cell))
    assert pages_with("3. Odd", source)[0][0][2] == width


def test_small_solutions_grow_towards_large_ones():
    small, large = item("smullyanic-5x5"), item("sudoku-9x9")
    source = book(small, large, layout=LayoutChoices(solutions_per_page=6))
    (first, second), *_ = pages_with("Puzzle on page", source)
    assert first[2] / 5 > second[2] / 9 and first[2] < second[2]


def oblong(rows, cols, solved=False):
    """With a sign in its top left cell."""
    sign = Text(at=(0.5, 0.5), text="Ω")
    puzzle = Puzzle(None, Grid.of(rows, cols), decoration=(sign,))
    own = Sheet(puzzle.grid) if solved else None
    return replace(drawing(cols), puzzle=puzzle, own_solution=own)


def test_a_wide_grid_lies_on_its_side_and_leaves_the_others_their_size():
    (volume,) = lay_out(book(drawing(10), oblong(14, 24)))
    assert [size for page in volume.pages for *_, size in frames(page)][-1] > 100
    ((x, y, sign),) = (each for page in volume.pages for each in runs(page) if each[2].text == "Ω")
    assert sign.angle == -90 and x + sign.at[0] < 40 * MM and y + sign.at[1] > 190 * MM
    assert not volume.warnings


def test_a_giant_gives_way_with_a_warning_but_not_in_large_print():
    warning = lay_out(book(drawing(25)))[0].warnings[0]
    assert "cells of only 4.7 mm" in warning
    assert api.Notice(warning).place == "odd-25"
    with pytest.raises(BookError, match="too big"):
        lay_out(book(drawing(20), template="large-print"))


@pytest.mark.parametrize(
    ("side", "trim", "inches", "fits"),
    [(25, None, 6, True), (32, None, 7, True), (40, None, 8.5, True), (32, "6x9", 6, False)],
)
def test_a_book_that_names_no_trim_gets_one_that_its_giants_fit(side, trim, inches, fits):
    source = replace(book(drawing(5), drawing(side)), template=load("classic", trim=trim))
    source, warnings, fitting = on_fitting_trim(source)
    assert (source.template.paper[0] / 72, fitting) == (inches, fits)
    assert [f"odd-{side}" in warning for warning in warnings] == [True] * (inches > 6)
    assert [api.Notice(warning).setting for warning in warnings] == ["trim"] * (inches > 6)


def test_a_narrow_solution_shares_a_row_with_a_wide_one():
    source = book(oblong(10, 18, True), oblong(7, 7, True), layout=LayoutChoices(solution_cell=4))
    (page,) = (p for p in lay_out(source)[0].pages if "Puzzle on page" in words([p]))
    assert len({y for _, y, run in runs(page) if run.text.startswith("Puzzle on")}) == 1


def test_many_short_sections_leave_no_blank_pages_between_them():
    def blanks(count):
        pages = texts(replace(book(), sections=book(drawing(5)).sections * count))
        return pages[4:-1].count("")

    assert (blanks(10), blanks(11)) == (9, 0)


@pytest.mark.parametrize("before", [1, 2])
def test_rules_that_need_a_page_face_their_grid(before):
    long = drawing(12, "Mind the gap. " * 130)
    pages = texts(book(*[drawing(12)] * before, long, layout=LayoutChoices(per_page=1)))
    (number,) = (n for n, page in enumerate(pages, 1) if "gap." in page)
    assert number % 2 == 0 and "Join" not in pages[number - 1]
    assert pages[number].startswith(f"{before + 1}. Odd")


def test_long_rules_shrink_their_own_grid_alone():
    brief, wordy = drawing(9), drawing(9, "Mind the gap. " * 70)
    source = book(brief, *[drawing(9, "Go.")] * 2, wordy, layout=LayoutChoices(per_page=1))
    *_, usual, small = (size for grids in pages_with("Odd", source) for *_, size in grids)
    assert usual > 115 > 105 > small


def test_puzzles_start_a_fresh_page_rather_than_leave_one_over():
    puzzle = item("smullyanic-5x5")
    section = Section("Part", None, (puzzle,) * 4, "Words. " * 30, LayoutChoices(2, cell=13))
    pages = pages_with("Solution on page", replace(book(), sections=(section,)))
    assert [len(grids) for grids in pages] == [2, 2]


@pytest.mark.parametrize("layout", [LayoutChoices(), LayoutChoices(1), LayoutChoices(1, cell=11)])
def test_a_contest_grid_keeps_its_place_whatever_stands_outside_it(layout):
    own = item("doppelganger-6x6")
    codes = (Code("row", 1),), (Code("column", 1),), tuple(Code("column", c) for c in range(6))
    items = [replace(own, puzzle=replace(own.puzzle, codes=each)) for each in codes]
    source = book(*items, template="contest", layout=layout)
    grids = [grid for page in volumes(source)[0].pages[2:] for grid in frames(page)]
    assert len(grids) == 3 and len(set(grids)) == 1


@pytest.mark.parametrize("name", ["sudoku-killer-6x6", "sudoku-thermo-6x6", "doppelganger-6x6"])
def test_the_clues_of_a_variant_recede_in_its_solution(name):
    own = item(name)
    full, quiet = sheet_of(own.puzzle, own.solution), solution_sheet(own, load("classic"))
    pairs = list(zip(full.marks, quiet.marks[: len(full.marks)], strict=True))
    assert all(new.colour == BLACK for _, new in pairs if new.answer)
    clues = [(old, new) for old, new in pairs if isinstance(old, Line | Outline) and old.pen]
    assert all(old == new for old, new in clues if old.role is Role.WALL)
    drawn = [(old.pen, new.pen) for old, new in clues if old.role is not Role.WALL]
    assert drawn and all(old != new for old, new in drawn)
    assert all(0.5 < lightness(new.colour) <= lightness(LIGHT) for _, new in drawn)


def test_a_line_stops_short_of_the_digits_of_a_solution():
    marks = solution_sheet(item("doppelganger-6x6"), load("classic")).marks
    lines = [mark for mark in marks if mark.role is Role.LINE]
    clear = {mark.at for mark in marks if isinstance(mark, Shape) and mark.fill == WHITE}
    assert clear == {centre(cell) for line in lines for cell in line.cells} != set()


def test_a_grey_circle_on_a_grey_line_does_not_pass_for_a_bulb(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(
        "genre: sudoku\nsize: 6\nodd: r2c2 r5c5\nlines: [{rule: renban, cells: r2c2 r2c3}]"
    )
    marks = [m for m in plain(sheet_of(api.load(path)).marks) if m.role in (Role.SYMBOL, Role.LINE)]
    apart, line, rimmed = marks
    assert (apart.pen, line.role, rimmed.pen.colour) == (None, Role.LINE, WHITE)


def test_large_print_keeps_all_the_text_of_a_solution_black():
    marks = solution_sheet(item("sudoku-killer-6x6"), load("large-print")).marks
    assert {mark.colour for mark in marks if isinstance(mark, Text)} == {BLACK}


@pytest.mark.parametrize("genre", ["heyawake", "aqre", "shimaguni"])
def test_shading_among_heavy_walls_is_half_black(genre):
    marks = solution_sheet(genre_item(genre), load("classic")).marks
    assert {round(lightness(mark.colour), 1) for mark in marks if isinstance(mark, Fill)} == {0.5}


def test_a_publisher_is_credited_once():
    genres = "hitori", "tapa", "kurodoko", "slant", "hashi"
    source = shelved(*((genre, None, genre_item(genre)) for genre in genres))
    assert words(block.box for block in matter.credits(source, [])).endswith(
        "Hitori, Kurodoko and Hashiwokakero were first published by Nikoli. "
        "Tapa was invented by Serkan Yürekli. "
        "Slant was first published by Nikoli, as Gokigen Naname."
    )
    assert " ".join(texts(source)).count("Yürekli") == 1


@pytest.mark.parametrize(
    "folder", sorted(ROOT.glob("books/*/generated")), ids=lambda p: p.parent.name
)
def test_a_sample_of_a_books_saved_puzzles_earn_their_stars(folder):
    """The smallest files, which are the quickest to grade, at each of the lower levels."""
    sample = [
        path
        for stars in (1, 2, 3)
        for path in sorted(folder.glob(f"*-{stars}-star-*"), key=lambda p: (p.stat().st_size, p))[
            :2
        ]
    ]
    assert sample
    for path in sample:
        puzzle = api.load(path)
        assert api.grade(puzzle).difficulty == int(puzzle.about.difficulty), path.name


def test_an_example_stands_above_its_solution_on_a_page_that_would_be_half_empty():
    sudoku = item("sudoku-9x9")
    section = Section("Part", sudoku, (sudoku,), layout=LayoutChoices(per_page=1))
    ((first, second),) = pages_with("EXAMPLE", replace(book(), sections=(section,)))
    assert first[0] == second[0] and first[2] == second[2] > 60
    assert second[1] + second[2] > 200


def test_a_wordy_killers_example_keeps_to_its_page_above_a_smaller_solution():
    (puzzle,) = api.generate("sudoku", 9, rules=["killer"], givens=36, seed=1, jobs=1)
    killer = Item("killer", puzzle, puzzle.solution)
    section = Section("Part", killer, (killer,), "Words. " * 8)
    ((first, second),) = pages_with("EXAMPLE", replace(book(), sections=(section,)))
    assert first[2] > 60 > second[2]


def test_a_primer_that_has_a_page_to_itself_fills_it():
    small, large = item("smullyanic-5x5"), item("masyu-7x7")
    primers = (Section(each.source, each, (), genre=each.puzzle.genre) for each in (large, small))
    source = book(small, large, primers=tuple(primers), how_to_play="Words. " * 40)
    _, last = pages_with("EXAMPLE", source)
    assert min(width for *_, width in last) > 50


def test_the_labels_of_a_hint_keep_within_the_margin_in_large_print():
    own = item("sudoku-9x9")
    own = replace(own, hints=("Look.",), hint_diagram=Diagram({}, {}, (), {}))
    (volume,) = lay_out(book(own, template="large-print", hints=1))
    (page,) = (page for page in volume.pages if "Look." in words([page]))
    starts = {run.text: x + run.at[0] for x, _, run in runs(page)}
    assert starts["r1"] >= starts["Hints"]


@pytest.mark.parametrize(("count", "expected"), [(10, [4, 6]), (19, [9, 6, 4])])
def test_the_last_solution_is_not_alone_on_its_page(count, expected):
    source = book(*[item("sudoku-9x9")] * count)
    assert list(map(len, pages_with("Puzzle on page", source))) == expected


def test_the_cover_shows_proved_puzzles_before_those_on_trust(monkeypatch):
    shown = []
    monkeypatch.setattr(cards, "sheet_of", lambda puzzle: shown.append(puzzle) or sheet_of(puzzle))
    proved, trusted = item("masyu-7x7"), drawing(5)
    for items in (trusted, proved), (trusted,):
        shown.clear()
        cover_pdf(book(*items), 100)
        assert shown and all(puzzle is items[-1].puzzle for puzzle in shown)
