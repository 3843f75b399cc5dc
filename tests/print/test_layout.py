import re
from dataclasses import replace
from functools import cache
from itertools import combinations, groupby

import pytest

from gridpress import api
from gridpress.book.contents import Book, BookError, Item, LayoutChoices, Section
from gridpress.book.layout import tiles
from gridpress.book.layout.interior import lay_out
from gridpress.draw.box import MM, Figure, Run, flatten
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About, Puzzle
from gridpress.solve import verify
from gridpress.templates.printers import printer
from gridpress.templates.template import load
from support import EXAMPLES

TEMPLATES = ["classic", "before-after", "large-print"]


@cache
def item(name):
    puzzle = api.load(EXAMPLES / f"{name}.yaml")
    return Item(name, puzzle, verify(puzzle).solution, stars=3)


def drawing(side, prose="Join the dots."):
    about = About(title="Odd", prose=prose)
    return Item(f"odd-{side}", Puzzle(None, Grid.of(side, side), about=about), trusted=True)


def book(*items, template="classic", example=None, layout=None, **more):
    section = Section("Part", example, items, layout=layout or LayoutChoices())
    return Book("Book", "Editor", load(template), (section,), (), **more)


def mixed(template, **more):
    names = "sudoku-9x9", "sudoku-killer-6x6", "sudoku-thermo-6x6"
    sections = (
        Section("Knights", item("smullyanic-5x5"), (item("smullyanic-6x6"),) * 5),
        Section("Doubles", item("doppelganger-4x4"), (item("doppelganger-6x6"),)),
        Section("Pearls", None, (item("masyu-7x7"),)),
        Section("Digits", None, tuple(map(item, names))),
    )
    return Book("Book", "Editor", load(template), sections, (), introduction="Hello.", **more)


def runs(page):
    return [(x, y, ink) for x, y, ink in flatten(page) if isinstance(ink, Run)]


def texts(source):
    pages = lay_out(source)[0].pages
    return [" ".join(run.text for *_, run in runs(page)).replace("\xa0", " ") for page in pages]


def boxes(box, x=0, y=0):
    yield x, y, box
    for dx, dy, part in box.parts:
        yield from boxes(part, x + dx, y + dy)


@pytest.fixture
def painted(monkeypatch):
    """The cell size in millimetres of each grid, as it is painted."""
    cells, paint = [], tiles.paint_plain

    def spy(sheet, cell, kit, within):
        cells.append(round(cell / MM, 2))
        return paint(sheet, cell, kit, within)

    monkeypatch.setattr(tiles, "paint_plain", spy)
    return cells


@pytest.mark.parametrize("template", TEMPLATES)
def test_parts_come_in_order_and_the_contents_are_true(template):
    source = mixed(template)
    marks = {mark.title: mark.page for mark in lay_out(source)[0].bookmarks}
    back = [] if template == "before-after" else ["Solutions"]
    sections = [section.title for section in source.sections]
    assert list(marks) == ["Contents", "Introduction", *sections, *back, "Credits"]
    assert all(marks[title] % 2 for title in [*sections, *back])
    pages = texts(source)
    for title, page in list(marks.items())[1:]:
        assert pages[page - 1].startswith(title)
        assert re.search(rf"{title}[ .]+{page}\b", pages[2])


@pytest.mark.parametrize("template", TEMPLATES)
def test_words_keep_apart_and_within_the_printers_margins_and_floors(template):
    press, pages = printer("kdp"), lay_out(mixed(template, printer="kdp"))[0].pages
    for number, page in enumerate(pages, 1):
        edges, spans = (press.inside_margin(len(pages)), press.outer_margin), []
        left, right = edges if number % 2 else edges[::-1]
        for x, y, run in runs(page):
            x, y = x + run.at[0], y + run.at[1]
            end = x + sum(run.font.widths[char] for char in run.text) * run.size
            assert left <= x <= end <= page.width - right
            assert press.outer_margin + run.size < y < page.height - press.outer_margin
            assert run.size >= (18 if template == "large-print" else press.least_type)
            spans.append((x + 0.1, end, y - run.size * 0.6, y))
        for a, b in combinations(spans, 2):
            assert a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2], number
        strokes = [i.stroke for *_, i in flatten(page) if isinstance(i, Figure) and i.stroke]
        assert all(stroke.width >= press.least_line for stroke in strokes)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_puzzle_and_solution_point_at_each_other_and_never_meet(count):
    source = book(*[item("sudoku-9x9")] * count, layout=LayoutChoices(per_page=1))
    pages, links = texts(source), lay_out(source)[0].pages
    for number in range(1, count + 1):
        first, last = (n for n, page in enumerate(pages, 1) if f"{number}. Morning" in page)
        assert last - first > 1
        assert f"Solution on page {last}" in pages[first - 1]
        assert f"{number}. Morning Paper Puzzle on page {first}" in pages[last - 1]
        assert last in [box.link for *_, box in boxes(links[first - 1])]
        assert first in [box.link for *_, box in boxes(links[last - 1])]


@pytest.mark.parametrize("count", [1, 2, 4, 6])
def test_puzzles_go_as_many_to_a_page_as_asked(count):
    pages = texts(book(*[item("smullyanic-5x5")] * 24, layout=LayoutChoices(count, 12)))
    assert max(page.count("Solution on page") for page in pages) == count
    assert max(page.count("Puzzle on page") for page in pages) == 12


def test_a_big_puzzle_takes_more_room_at_the_same_cell_size(painted):
    source = book(*[drawing(5)] * 4, drawing(14), layout=LayoutChoices(per_page=4))
    assert "odd-14: 1 of the puzzles" in lay_out(source)[0].warnings[0]
    assert len(set(painted)) == 1
    assert painted[0] >= 6


def test_cell_sizes_are_as_asked(painted):
    lay_out(book(item("hitori-6x6"), layout=LayoutChoices(cell=11.5, solution_cell=5)))
    assert painted == [11.5, 5]


def test_every_puzzle_that_is_too_big_is_named():
    with pytest.raises(BookError) as caught:
        lay_out(book(drawing(30), drawing(5), drawing(40)))
    assert [problem.place for problem in caught.value.problems] == ["odd-30", "odd-40"]
    assert "too big" in str(caught.value)


def test_cells_too_small_for_cage_sums_are_refused():
    with pytest.raises(BookError, match="raise 'cell' from 4"):
        lay_out(book(item("sudoku-killer-6x6"), layout=LayoutChoices(cell=4)))


def test_a_small_solution_drops_its_cage_sums():
    def digits(cell):
        pages = texts(book(item("sudoku-killer-6x6"), layout=LayoutChoices(solution_cell=cell)))
        return len(next(page for page in pages if "Puzzle on page" in page).split())

    assert digits(10) - digits(4) == len(item("sudoku-killer-6x6").puzzle.of_kind("cage")) > 0


def test_a_puzzle_prints_only_the_rules_that_differ():
    small, large = item("doppelganger-4x4"), item("doppelganger-6x6")
    words = " ".join(texts(book(small, small, large)))
    assert words.count("In this puzzle") == words.count("Skyscrapers Read") == 1
    assert "0 to 6" in words.split("In this puzzle")[1]


def test_a_new_range_of_digits_is_stated_briefly():
    words = " ".join(texts(book(item("sudoku-9x9"), example=item("sudoku-killer-6x6"))))
    section, example = words.split("IN THE EXAMPLE")
    assert "from 1 to 9" in section and "Killer" not in section
    assert "Digits 1 to 6." in example and "Killer cages" in example


def test_a_rule_of_the_section_that_a_puzzle_lacks_is_lifted():
    killer = item("sudoku-killer-6x6")
    pages = texts(book(killer, killer, item("sudoku-thermo-6x6")))
    assert any("Not in force Killer cages" in page and "bulb" in page for page in pages)


def test_a_total_is_left_to_the_caption_and_no_page_is_filled_with_notes():
    mines = item("minesweeper-7x7")
    words = " ".join(texts(book(mines, example=mines)))
    assert "in all" not in words and "NOTES" not in words
    assert words.count("Mines:") == 4


@pytest.mark.parametrize("repeats", [1, 900])
def test_a_trusted_puzzle_has_all_its_authors_words_and_no_solution(repeats):
    words = " ".join(texts(book(drawing(8, "Join the dots. " * repeats))))
    assert words.count("dots.") == repeats
    assert "Solution" not in words


def test_a_qr_code_that_is_too_dense_is_left_out_with_a_warning():
    short, long = (replace(item("hitori-6x6"), link="https://a.test/" + "x" * n) for n in (9, 900))
    (volume,) = lay_out(book(short, long, qr=True))
    assert len(volume.warnings) == 1
    assert "QR code is left out" in volume.warnings[0]
    linked = [box.link for page in volume.pages for *_, box in boxes(page)]
    assert (linked.count(short.link), linked.count(long.link)) == (2, 1)


@pytest.mark.parametrize("name", ["kdp", "lulu", "ingramspark"])
def test_a_short_book_is_padded_with_pages_for_notes(name):
    pages = texts(book(item("hitori-6x6"), printer=name))
    assert len(pages) == printer(name).least_pages
    assert max(len(list(run)) for words, run in groupby(pages) if not words) <= 2
    assert pages[-2].startswith("NOTES")


def test_a_thick_book_widens_its_inside_margin_and_paints_each_grid_once(painted):
    source = book(*[drawing(4)] * 160, layout=LayoutChoices(per_page=1), printer="lulu")
    pages = lay_out(source)[0].pages
    assert pages[10].parts[0][0] > printer("lulu").inside_margin(len(pages)) > 21 * MM
    assert len(painted) == 160


def test_only_the_screen_edition_bookmarks_each_puzzle():
    source = book(item("hitori-6x6"))
    assert [m.title for m in lay_out(source, screen=True)[0].bookmarks if m.level] == [
        "1. Quiet Company"
    ]
    assert not any(mark.level for mark in lay_out(source)[0].bookmarks)


def test_one_giant_does_not_shrink_its_section(painted):
    lay_out(book(*[drawing(10)] * 5, drawing(18)))
    *usual, giant = painted
    assert len(set(usual)) == 1
    assert usual[0] > giant >= 6
