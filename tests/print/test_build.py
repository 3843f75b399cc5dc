import re
import shutil

import pypdfium2
import pytest

from gridpress.book.build import BookError, build
from support import EXAMPLES

COURT = (
    "{genre: smullyanic-dynasty, title: %s, grid: ['11013', '31122', '12211', '12132', '32231']}"
)


def texts(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


@pytest.fixture
def book(tmp_path):
    def write(*lines):
        path = tmp_path / "book.yaml"
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    shutil.copy(EXAMPLES / "doppelganger-4x4.yaml", tmp_path / "double.yaml")
    return write


def test_the_sampler_builds_with_true_page_references():
    built = build(EXAMPLES.parent / "book.yaml")
    pages = texts(built.pdf)
    assert built.warnings == []
    assert len(pages) == built.pages
    assert built.puzzles == len(list(EXAMPLES.glob("*.yaml"))) - 2
    assert pages[0].startswith("Knights and Doubles")
    assert sum("EXAMPLE" in page and "tell" in page for page in pages) == 1
    assert sum("EXAMPLE" in page and "buildings" in page for page in pages) == 1
    references = re.findall(r"(\d+\. [^.]+?) Puzzle on page (\d+)", " ".join(pages))
    assert len(references) == built.puzzles
    for title, number in references:
        assert title in pages[int(number) - 1]


@pytest.mark.parametrize("count", [1, 2])
def test_a_solution_never_faces_or_backs_its_puzzle(book, count):
    path = book("title: No", "puzzles:", *[f"  - {COURT % 'Court'}"] * count)
    pages = texts(build(path).pdf)
    last = max(i for i, page in enumerate(pages) if "Court" in page and "on page" not in page)
    first = min(i for i, page in enumerate(pages) if "on page" in page)
    assert first - last > 1


def test_a_glob_skips_the_book_and_the_example(book):
    path = book("title: T", "example: double.yaml", "puzzles:", "- '*.yaml'", f"- {COURT % 'C'}")
    built = build(path)
    assert built.puzzles == 1
    assert {"book.yaml", "double.yaml", "classic.yaml"} <= {file.name for file in built.inputs}
    assert any("1. C" in page and "never share" in page for page in texts(built.pdf))
    assert build(path).pdf == built.pdf


def test_every_unproved_puzzle_is_named(book):
    loose = "{genre: sudoku, size: 4, title: %s}"
    path = book(
        "title: T", f"example: {loose % 'A'}", "puzzles:", f"- {loose % 'B'}", "- double.yaml"
    )
    with pytest.raises(BookError) as caught:
        build(path)
    first, second = map(str, caught.value.problems)
    assert first.startswith(f"{path}:2: 'A' is not proved: multiple")
    assert second.startswith(f"{path}:4: 'B' is not proved: multiple")
    assert not caught.value.bad_input


def test_all_problems_come_in_one_report(book):
    lines = "autor: Me", "trim: huge", "puzzles:", "- gone.yaml", "- x*.yaml", f"- {COURT % '数'}"
    with pytest.raises(BookError) as caught:
        build(book(*lines))
    for words in ("mean 'author'", "'title:'", ":2: 'huge'", "gone.yaml", ":5: no file", "U+6570"):
        assert words in str(caught.value)
    assert caught.value.bad_input


@pytest.mark.parametrize(
    "text",
    ["", "[", "words", "title: T", "title: T\nsections: []", "title: T\nsections: [a]"],
)
def test_a_book_without_puzzles_is_refused(book, text):
    with pytest.raises(BookError, match=r"book\.yaml"):
        build(book(text))
