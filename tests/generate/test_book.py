"""A book's generated puzzles are made once, and never change after that."""

import jsonschema
import pytest
import yaml

from gridpress import api
from gridpress.book.source.reader import BookReader
from gridpress.book.source.report import Report
from gridpress.book.source.schemas import book_schema
from gridpress.generate import attempts
from support import run


@pytest.fixture
def write(tmp_path):
    def write(batch):
        text = f"title: T\nsections:\n  - example: none\n    generate: {batch}\n"
        (tmp_path / "book.yaml").write_text(text)
        return tmp_path / "book.yaml"

    return write


def read(path):
    report = Report()
    (section,) = BookReader(path, report).read().sections
    return [item.puzzle for item in section.puzzles], report


def saved(folder):
    return {path.name: path.read_bytes() for path in (folder / "generated").iterdir()}


def test_a_later_generator_does_not_change_the_book(write, tmp_path, monkeypatch):
    book = write(
        "[{genre: sudoku, size: 4, count: 2, difficulty: 1, seed: 5, solution-code: row 1},"
        " {genre: sudoku, size: 6x6, rules: [killer], symmetry: none, points: 5}]"
    )
    jsonschema.validate(yaml.safe_load(book.read_text()), book_schema())
    first = api.build(book, tmp_path / "book.pdf")
    files = saved(tmp_path)
    assert (first.puzzles, len(files)) == (3, 3)
    monkeypatch.setattr(attempts, "attempt", lambda *_: pytest.fail("generated again"))
    again = api.build(book, tmp_path / "book.pdf")
    assert (again.pdf, saved(tmp_path)) == (first.pdf, files)
    assert not any("generated" in warning for warning in again.warnings)


@pytest.mark.parametrize(
    ("change", "reused", "note"),
    [
        ("count: 2, seed: 2", 0, "generated 2 new"),
        ("count: 2, seed: 1, difficulty: 1", 0, "generated 2 new"),
        ("count: 3, seed: 1", 2, "besides the 2 already there"),
        ("count: 1, seed: 1", 1, "leaves out the last 1"),
    ],
)
def test_a_changed_request_is_told_and_overwrites_nothing(write, tmp_path, change, reused, note):
    old, _ = read(write("{genre: sudoku, size: 6, count: 2, seed: 1}"))
    before = saved(tmp_path)
    new, report = read(write(f"{{genre: sudoku, size: 6, {change}}}"))
    assert sum(puzzle in old for puzzle in new) == reused
    assert note in report.warnings[0]
    assert before.items() <= saved(tmp_path).items()


@pytest.mark.parametrize(
    ("asked", "status", "message"),
    [
        ("{genre: sudoku}", 2, "needs a 'genre' and a 'size'"),
        ("{genre: sudoku, size: 4, cuont: 2}", 2, "did you mean 'count'"),
        ("{genre: sudoku, size: 4, seed: x}", 2, "not a seed"),
        ("{genre: sudoku, size: 4x6}", 2, "square"),
        ("[]", 2, "say what to make"),
        ("{genre: sudoku, size: 4, difficulty: 5}", 1, "made 0 of 1"),
    ],
)
def test_a_request_that_cannot_be_met_stops_the_build(write, tmp_path, asked, status, message):
    result = run("build", write(asked), "-o", tmp_path / "book.pdf")
    assert result[0] == status
    assert "book.yaml:4" in result[2] and message in result[2]
    assert [path.name for path in tmp_path.iterdir()] == ["book.yaml"]
