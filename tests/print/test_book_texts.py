"""Text in a book or template file prints as it was meant, or with a warning."""

import pytest

from gridpress import api
from gridpress.book.source.reader import BookReader
from gridpress.book.source.report import Report
from gridpress.templates.template import load

PUZZLES = "puzzles:\n  - genre: sudoku\n    grid: ['1234', '3412', '2143', '4321']\n"


def read(folder, lines):
    (folder / "intro.txt").write_text("Welcome.")
    (folder / "book.yaml").write_text(f"title: Sudoku #2\n{lines}\n{PUZZLES}")
    report = Report()
    return BookReader(folder / "book.yaml", report).read(), report


def test_a_number_sign_stays_in_a_title(tmp_path):
    book, report = read(tmp_path, "introduction: intro.txt #2nd draft")
    assert (book.title, book.introduction) == ("Sudoku #2", "Welcome.")
    (warning,) = report.warnings
    assert "book.yaml:1" in warning and "quotes" in warning


def test_a_number_sign_stays_in_the_words_of_a_template(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: classic\nwords:\n  rules: Rule #1 # short\n")
    assert load("mine.yaml", folder=tmp_path).settings.words["rules"] == "Rule #1"


@pytest.mark.parametrize("key", ["introduction", "blurb"])
@pytest.mark.parametrize("name", ["intor.txt", "intor.md", "intro.mdd", "intro,md", "intro"])
def test_a_misspelt_file_is_reported(tmp_path, key, name):
    _, report = read(tmp_path, f"{key}: {name}")
    (said,) = *report.warnings[1:], *map(str, report.problems)
    assert "book.yaml:2" in said and name in said


@pytest.mark.parametrize("text", ["Enjoy.", "The answers are in notes.txt", "www.example.com"])
def test_a_sentence_is_no_file(tmp_path, text):
    book, report = read(tmp_path, f"introduction: {text}")
    assert (book.introduction, report.warnings[1:], report.problems) == (text, [], [])


def test_a_build_warns_of_a_puzzle_with_nothing_left_to_solve(tmp_path):
    read(tmp_path, "")
    built = api.build(tmp_path / "book.yaml", jobs=1)
    assert any("nothing left to solve" in warning for warning in built.warnings)
