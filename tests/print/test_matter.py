from dataclasses import replace

import pytest

from gridpress.book import matter
from gridpress.book.contents import Imprint
from gridpress.book.layout.flow import column, paginate
from gridpress.book.render import render
from gridpress.draw.box import Run, flatten
from gridpress.model.errors import InputError
from gridpress.templates.template import load
from print.shelf import book, item, runs, words

CLASSIC = load("classic")
IMPRINT = Imprint("Sixty puzzles", "Quill Press", "2026", "First edition", "978-0-306-40615-7")


def said(blocks):
    return words([column(blocks)])


def right_edge(blocks):
    return max(
        x + ink.at[0] + sum(ink.font.widths[char] for char in ink.text.rstrip()) * ink.size
        for x, _, ink in flatten(column(blocks))
        if isinstance(ink, Run)
    )


def small(**fields):
    return book(("Hitori", None, item("hitori-6x6")), **fields)


def test_the_title_and_copyright_pages_carry_the_imprint():
    made = small(imprint=IMPRINT)
    title, back = matter.title_page(made), matter.copyright_page(made)
    assert said(title) == "Knights and Doubles Sixty puzzles The Editors QUILL PRESS"
    for part in ("© 2026 The Editors", "ISBN 978-0-306-40615-7", "First edition", "exactly one"):
        assert part in said(back)
    assert [len(paginate(page, CLASSIC.height)) for page in (title, back)] == [1, 1]


def test_a_long_title_stays_whole_on_one_page():
    title = "Donaudampfschifffahrtsgesellschaft " + "and many other words " * 4
    blocks = matter.title_page(replace(small(), title=title))
    assert title.strip() in said(blocks)
    assert len(paginate(blocks, CLASSIC.height)) == 1


def test_a_book_with_a_trusted_drawing_does_not_claim_that_all_are_proved():
    made = book(("Hitori", None, replace(item("hitori-6x6"), trusted=True, solution=None)))
    assert "Every puzzle in this book" not in said(matter.copyright_page(made))


def test_contents_lead_to_pages_and_keep_their_length():
    blocks = matter.contents(small(), [("Hitori", 7, 0), ("Long " * 30, 1234, 1)])
    assert [block.box.link for block in blocks if block.box.link][:2] == [7, 1234]
    assert said(blocks).count("Long") == 30
    assert right_edge(blocks) <= CLASSIC.width + 0.01
    assert len(blocks) == len(matter.contents(small(), [("Hitori", 0, 0), ("Long " * 30, 0, 1)]))


def test_credits_gather_each_authors_puzzles_and_name_inventors():
    authors = ["Zoe", "Émile", "Émile", "Émile", "Zoe", None]
    numbered = [(n, item("hitori-6x6", author=name)) for n, name in enumerate(authors, 1)]
    text = said(matter.credits(small(), numbered))
    assert "Émile 2–4 Zoe 1, 5" in text
    assert "Nikoli" in text
    assert matter.credits(book(("Sudoku", None, item("sudoku-9x9"))), []) == []


def test_stars_are_shapes():
    assert [bool(star.fill) for star in matter.stars(2, CLASSIC).ink] == [1, 1, 0, 0, 0]


def test_emphasis_changes_the_font():
    blocks = matter.markdown("a *b* **c** ***d*** `e`", CLASSIC)
    fonts = {run.text.strip(): run.font for run in runs([column(blocks)])}
    assert len({fonts[letter] for letter in "abcde"}) == 5


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("# Head\n\ntext", "Head text"),
        ("3. a\n4. b\n   - c", "3. a 4. b • c"),
        ("> a\n>\n> b", "a b"),
        ("<b>a</b> <!-- b -->", "<b>a</b> <!-- b -->"),
        ("[site](https://example.org)", "site (https://example.org)"),
        ("<https://example.org>", "https://example.org"),
        ("```\n1 *\n```", "1 *"),
        ("it's", "it’s"),
    ],
)
def test_markdown_loses_nothing(source, printed):
    assert said(matter.markdown(source, CLASSIC)) == printed


def test_a_hard_break_ends_a_line_and_no_word_is_left_alone():
    assert [said([row]) for row in matter.markdown("a b c\\\nd", CLASSIC)] == ["a b c", "d"]
    for count in range(2, 30):
        assert said(matter.markdown("word " * count, CLASSIC)[-1:]) != "word"


def test_markdown_keeps_within_the_measure():
    blocks = matter.markdown(f"> - {'some *words* ' * 40}{'x' * 300}\n\n    {'y' * 200}", CLASSIC)
    assert right_edge(blocks) <= CLASSIC.width + 0.01
    assert (said(blocks).count("x"), said(blocks).count("y")) == (300, 200)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("a\n\n![alt](a.png)", "line 3 of the Markdown: an image"),
        ("a | b\n--|--\n1 | 2 | 3", "line 3 of the Markdown: this row has more cells"),
        ("- a\n- 数", "line 2 of the Markdown: .*U\\+6570"),
        (">" * 200 + " a", "nested too deeply"),
    ],
)
def test_what_cannot_be_set_is_reported(source, cause):
    with pytest.raises(InputError, match=cause):
        matter.markdown(source, CLASSIC)


def test_a_single_page_shows_what_its_author_said():
    puzzle = item("hitori-6x6", difficulty="hard", date="2026-01-02", notes="For Sam").puzzle
    (svg,) = render([(puzzle, None)], "svg", "puzzle").files
    for part in ("Difficulty: hard", "2026-01-02", "For Sam"):
        assert part.encode() in svg
